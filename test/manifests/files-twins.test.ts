import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare, STDIN_KINDS, seededPicker } from "../support/twins.js";

const TREE = `mkdir d e empty; seq 30 >d/a; echo two >'d/b c'; seq 30 >a; echo old >b
  stamp() { find . -exec touch -hd @1700000000 {} +; }; stamp`;
const TAR = "tar cf a.tar --sort=name d";
const ZIP = "zip -qrX a.zip d";
const DIFF = "sed s/^9$/nine/ a | diff -u --label a --label a a - >a.diff || true";
/** A compressor and a remote shell that note the locale and the zone that they were given. */
const WITNESS = `note='echo "$LC_ALL $LC_TIME $LC_NUMERIC $TZ $(date -d @0 +%B)" >>"$SEEN"'
  printf '#!/bin/sh\\n%s\\nexec cat\\n' "$note" >pack; printf '#!/bin/sh\\n%s\\nshift; exec "$@"\\n' "$note" >shell
  chmod +x pack shell`;
const SETTINGS = [{}, GERMAN, { LC_ALL: "C" }, { POSIXLY_CORRECT: "1" }, { VERSION_CONTROL: "numbered" }];

test.each([
  ["cp a new"],
  ["cp -rb d e"],
  ["cp -u a b"],
  ["cp -aT empty e", "chmod 700 empty"],
  ["cp a missing e"],
  ["cp a -v e", "", { POSIXLY_CORRECT: "1" }],
  ["mv a b"],
  ["mv -u a b"],
  ["mv d e"],
  ["ln -sf a b"],
  ["ln a b"],
  ["rm -r d a"],
  ["rm -f missing"],
  ["mkdir -p d e/f/g"],
  ["mkdir -p d"],
  ["chmod -R go-r d"],
  ["chmod u+r a"],
  ["find d -name a -delete"],
  ["find d -name z -delete"],
  ["find a -exec ./pack {} +", WITNESS, GERMAN],
  ["gzip -n a", "", { POSIXLY_CORRECT: "1" }],
  ["gzip -qrn d"],
  ["gzip -dr d"],
  ["gzip -d a", "", { GZIP: "-q" }],
  ["tar cf a.tar --sort=name d"],
  ["tar cf a.tar --exclude=d d"],
  ["tar rf a.tar --exclude=d d"],
  ["tar cf a.tar -I ./pack a", WITNESS, GERMAN],
  ["tar xf a.tar -C e", TAR, { POSIXLY_CORRECT: "1" }],
  ["tar xf a.tar --skip-old-files", TAR],
  ["tar xf a.tar --skip-old-files --warning=none", TAR],
  ["tar uf a.tar d", TAR],
  ["tar --delete -f a.tar d/a", TAR],
  ["rsync -a --delete d/ e"],
  ["rsync -a d/ e", "cp -a d/. e"],
  ["rsync -a --link-dest=../d d/ e"],
  ["rsync -a --remove-source-files a e"],
  ["rsync -a -e ./shell d/ host:e", WITNESS, GERMAN],
  ["rsync --hush -a d/ e", "echo 'rsync alias --hush -q' >~/.popt"],
  ["rsync --archive d/ e", "echo 'rsync alias --archive -aq' >~/.popt"],
  ["zip -rX a.zip d"],
  ["zip -X a.zip d", "", { ZIPOPT: "-qr" }],
  ["zip -X a.zip a", "", { ZIPOPT: "--quiet --to-crlf" }],
  ["zip -FSrX a.zip d", ZIP],
  ["zip -d a.zip d/a", ZIP],
  ["unzip a.zip -d e", ZIP, { UNZIP: "-qq" }],
  ["unzip -n a.zip", ZIP],
  ["unzip -f a.zip -d new", ZIP],
  ["patch -p0 -i a.diff", DIFF],
  ["patch -N -r - a a.diff", `${DIFF}; sed -i s/^9$/nine/ a`],
  ["patch -N -r - -o out a a.diff", `${DIFF}; sed -i s/^9$/nine/ a`],
  ["patch -f -r - b a.diff", DIFF],
])("%s does what it does bare", async (argv, more = "", env = undefined) => {
  needs(argv.split(" ")[0], ...(more === ZIP ? ["zip"] : []), "a German locale");
  const pick = seededPicker(argv);
  await expectSameAsBare({
    argv,
    setup: `${TREE}\n${more}\nstamp`,
    env: env ?? pick(SETTINGS),
    stdin: pick(STDIN_KINDS),
    // A key makes the wrapper read the input of a call that takes any, so it shows whether `stdin` is declared exactly.
    wrapper: argv.includes("-exec") ? [] : ["--idempotency-key", "k"],
  });
});

test.each([
  ["cp /dev/stdin new", "text\n"],
  ["tar cf a.tar -T -", "a\n"],
  ["rsync --files-from=- . e", "a\n"],
  ["zip -X -@ a.zip", "a\n"],
  ["patch b", "1c1\n< old\n---\n> new\n"],
])("%s gets its input, with a key too", async (argv, input) => {
  needs(argv.split(" ")[0]);
  const scene = { argv, input, setup: TREE, stdin: "pipe", wrapper: ["--idempotency-key", "k"] };
  expect((await expectSameAsBare(scene)).differs).toBe(true);
});

test.each([
  ["cp -- new b", "touch new"],
  ["mv -- new b", "touch new"],
  ["rm -- new", "touch new"],
  ["ln -- a b", "rm b"],
  ["mkdir -- x/y", "mkdir x"],
  ["gzip -- new", "touch new"],
])("%s, having done nothing, leaves its key free", async (call, remedy) => {
  const box = sandbox("touch a b");
  expect((await box.wrap(`--idempotency-key k ${call}`)).exitCode).not.toBe(0);
  box.sh(remedy);
  expect((await box.wrap(`--idempotency-key k ${call}`)).json.changed).toBe(true);
});

test("a call that did part of its work keeps its key", async () => {
  const box = sandbox("mkdir e; touch a");
  await box.wrap("--idempotency-key k cp -- a new e");
  box.sh("touch new");
  expect((await box.wrap("--idempotency-key k cp -- a new e")).error.kind).toBe("not_found");
});

test.each([
  ["cp -- -r d e"],
  ["rsync -- -r d/ e"],
  ["tar -- xf a.tar -C e", "tar cf a.tar d"],
  ["zip -- -r a.zip d"],
  ["unzip -- a.zip -d e", "zip -qr a.zip d"],
])("%s lists more files than it holds in memory", async (call, more = "") => {
  needs(call.split(" ")[0], "zip");
  const { items } = await sandbox(`mkdir d e; (cd d; touch $(seq 4500)); ${more}`).wrap(call);
  const numbers = items.flatMap(({ path, destination }) => /\d+$/.exec(path ?? destination) ?? []).map(Number);
  expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: 4500 }, (_, at) => at + 1));
});
