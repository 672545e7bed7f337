import { lstatSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { ODD_NAMES, wrapAfterMounts, wrapUnprivileged, writeOddNames } from "../support/odd-names.js";
import { sandbox } from "../support/sandbox.js";

const names = (items) => items.map(({ name }) => name);

test.each(["C", "C.UTF-8"])("odd names, folders and link targets are exact under %s", async (LC_ALL) => {
  const box = writeOddNames(sandbox(), "", 'd:\n"');
  box.sh(`ln -s $'p" -> "q\\n' 'l -> m'; touch $'\\xff'`);
  const { items } = await box.wrap("ls -- -lR", { env: { LC_ALL } });
  expect(items.slice(0, 3)).toMatchObject([
    { name: 'd:\n"', type: "directory", directory: "." },
    { name: "l -> m", type: "symlink", link_target: 'p" -> "q\n' },
    { name_base64: "/w==" },
  ]);
  expect(items.slice(3).map(({ path }) => path)).toEqual(ODD_NAMES.toSorted().map((name) => `./d:\n"/${name}`));
});

test.each(["", "-t", "-u", "-c", "-lu", "-lc", "-ltu", "-ur", "-S -u", "-l -C -u", "-1 --time=atime", "-X", "-f"])(
  "ls %s keeps its order",
  async (flags) => {
    const box = sandbox(`
      echo 1 >b.y; echo 123 >c.x; echo 12 >a.z
      for step in 'c.x 1 2' 'a.z 2 1' 'b.y 3 3'; do
        set -- $step; sleep 0.02; touch -m -d 200$2-01-01 $1; touch -a -d 200$3-01-01 $1
      done`);
    const { items } = await box.wrap(`ls -- ${flags}`.trim());
    expect(names(items)).toEqual(box.sh(`ls ${flags}`).match(/\S*\.\S*/g));
  },
);

test.each([
  ["link", "inner"],
  ["-p link", "inner"],
  ["-lH link", "inner"],
  ["-l link", "link"],
  ["-F link", "link"],
  ["-d link", "link"],
])("ls %s follows a link to a folder only where the real call does", async (args, name) => {
  const { items } = await sandbox("mkdir d; touch d/inner; ln -s d link").wrap(`ls -- ${args}`);
  expect(names(items)).toEqual([name]);
});

test("sizes and times are exact, whatever the flags and the environment say", async () => {
  const box = sandbox("truncate -s 5000000001 big; touch -d 1969-12-31T23:59:58.25Z big");
  const env = { ...GERMAN, TZ: "Asia/Kolkata", BLOCK_SIZE: "'1K", TIME_STYLE: "iso", QUOTING_STYLE: "shell" };
  const { items } = await box.wrap("ls -- -ohF --color=always", { env });
  const { ino, blocks } = lstatSync(join(box.cwd, "big"));
  expect(items).toMatchObject([
    { size_bytes: 5000000001, allocated_bytes: blocks * 512, inode: ino, time: "1969-12-31T23:59:58.250000000Z" },
  ]);
});

test("several operands say where each entry is, and a missing one follows as an error", async () => {
  const { json, error } = await sandbox("mkdir d empty; touch d/a").wrap("ls -- d/ empty /dev/null missing");
  expect(json).toMatchObject({
    items: [
      { path: "/dev/null", directory: null, type: "character_device", device: "1:3", size_bytes: null },
      { name: "a", directory: "d/", path: "d/a" },
    ],
    incomplete: true,
  });
  expect(error.kind).toBe("not_found");
});

test("owners and groups may hold spaces and digits", async () => {
  const box = sandbox("echo 'ad user 1:x:0:0::/:' >../passwd; echo 'domain users 2:x:0:' >../group; touch f");
  const mounts = "mount --bind ../passwd /etc/passwd; mount --bind ../group /etc/group";
  const { items } = await wrapAfterMounts(box, mounts, "ls -- -l");
  expect(items).toMatchObject([{ owner: "ad user 1", group: "domain users 2", size_bytes: 0 }]);
});

test("names that cannot be examined are an error only if the call asked for more", async () => {
  const box = sandbox("mkdir d; touch d/a; chmod 444 d");
  const [short, long] = [await wrapUnprivileged(box, "ls -- d"), await wrapUnprivileged(box, "ls -- -l d")];
  box.sh("chmod 755 d");
  expect(short).toMatchObject({ exitCode: 0, json: { items: [{ name: "a", size_bytes: null, owner: null }] } });
  expect(long).toMatchObject({ exitCode: 12, json: { incomplete: true } });
});

test("BusyBox, which rejects the added flags, is run again untouched", async () => {
  const box = sandbox("touch a b; ln -s $(command -v busybox) ../bin/ls");
  expect(await box.wrap("-o json ls -- -r")).toMatchObject({ json: { parsed: false, text: "b\na\n" }, stderr: "" });
});
