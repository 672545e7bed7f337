import { expect, test } from "vitest";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

const TREE = `mkdir d e; seq 9 >d/a; seq 9 >a; seq 2 9 >b; gzip -n <a >c.gz; printf '1c1\\n< 1\\n---\\n> 0\\n' >a.diff
  find . -exec touch -d @1700000000 {} +; tar cf a.tar d; zip -qrX a.zip d`;

/** A setup that puts another program on PATH under the tool's name. */
const using = (program, tool) => `${TREE}; ln -s "$(command -v ${program})" ../bin/${tool}`;

const TAR_CALLS = ["tar -cf u.tar a", "tar xf a.tar -C e", "tar tf a.tar", "tar -cf u.tar missing", "tar -df a.tar"];
const BUSYBOX_CALLS = [
  ...["cp -r d e", "mv -n a b", "mv a e", "rm -r d", "ln a h", "mkdir -p x/y", "chmod 600 a"],
  ...["gzip -d c.gz", "gzip -l c.gz", "unzip -l a.zip", "unzip a.zip -d e", "unzip -l missing.zip", "unzip -a a.zip"],
  ...["ls -l", "du -s d", "df .", "stat a", "find d", "grep 1 a", "sha256sum a", "wc a b", "tail a"],
  ...["cmp a b", "cmp -i 1 a b", "diff a b", "diff -E a b"],
];

test.each([
  ...[...TAR_CALLS, ...BUSYBOX_CALLS].map((argv) => ["busybox", argv]),
  ...TAR_CALLS.map((argv) => ["bsdtar", argv]),
])("with %s, %s is right, unparsed or loud", async (program, argv) => {
  needs(program, "zip");
  const { bare, wrapped, json } = await expectSameAsBare({ argv, setup: using(program, argv.split(" ")[0]) });
  const isOutcome = bare.exitCode === 1 && bare.stderr === "";
  expect(wrapped.exitCode === 1).toBe(isOutcome);
  if (bare.stdout) expect(json?.items ?? wrapped.stdout).not.toHaveLength(0);
});

test("BusyBox's silent gzip -t is not taken for an empty list", async () => {
  needs("busybox", "zip");
  const result = await sandbox(using("busybox", "gzip")).wrap("gzip -- -t c.gz");
  expect(result).toMatchObject({ exitCode: 0, items: undefined });
});

test("BusyBox's hard link is no symbolic one", async () => {
  needs("busybox", "zip");
  expect((await sandbox(using("busybox", "ln")).wrap("ln -- a h")).items).toMatchObject([{ type: "hard_link" }]);
});
