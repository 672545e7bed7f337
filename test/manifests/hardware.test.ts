import { readFileSync } from "node:fs";
import { cpus, machine } from "node:os";
import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

// lsblk and lscpu.

const DISKS = String.raw`
  mkdir -p sys/block sys/dev/block proc/self
  device() {
    folder=sys/devices/virtual/block/$1; mkdir -p $folder
    echo $2 >$folder/dev; echo $3 >$folder/size; ln -s ../../../$folder sys/dev/block/$2
    if [[ $1 = */* ]]; then echo 1 >$folder/partition; else ln -s ../../$folder sys/block/$1; fi
  }
  device sda 8:0 18014398509481985; device sda/sda1 259:0 3; device sdb 8:16 5
  printf '%s\n' '1 0 259:0 / /a\040b\012c rw - ext4 /dev/sda1 rw' '2 0 259:0 / /d rw - ext4 /dev/sda1 rw' >proc/self/mountinfo`;

beforeEach(() => needs("a German locale"));

test("lsblk gives the tree, 64-bit sizes and every mount point", async () => {
  const { items, stdout } = await sandbox(DISKS).wrap("lsblk -- --sysroot .", { env: GERMAN });
  expect(items).toMatchObject([
    { name: "sda", type: "disk", depth: 0, mount_points: [] },
    { name: "sda1", type: "part", depth: 1, parent: "sda", size_bytes: 1536 },
    { name: "sdb", size_bytes: 2560 },
  ]);
  expect(items[1].mount_points.sort()).toEqual(["/a b\nc", "/d"]);
  expect(stdout).toContain(`"size_bytes":${18014398509481985n * 512n},`);
});

test.each(["-o name,kname", "-o KNAME", "-l -o NAME,KNAME", "-x SIZE -o KNAME", "-d -o KNAME"])(
  "lsblk %s keeps lsblk's order",
  async (flags) => {
    const box = sandbox(DISKS);
    const { items } = await box.wrap(`lsblk -- --sysroot . ${flags}`);
    expect(items.map(({ name }) => name)).toEqual(box.sh(`lsblk --sysroot . -n ${flags}`).match(/\w+$/gm));
  },
);

test("lsblk agrees with /sys on this machine", async () => {
  const { items, exitCode } = await sandbox().wrap("lsblk -- -af");
  const size = (name) => Number(readFileSync(`/sys/class/block/${name}/size`, "utf8")) * 512;
  expect(exitCode).toBe(0);
  expect(items.map(({ size_bytes }) => size_bytes ?? 0)).toEqual(items.map(({ kernel_name }) => size(kernel_name)));
});

test("lscpu agrees with the kernel, in any language", async () => {
  const box = sandbox();
  const { json } = await box.wrap("lscpu --", { env: GERMAN });
  const online = readFileSync("/proc/stat", "utf8").match(/^cpu\d+/gm);
  expect(json).toMatchObject({ architecture: machine(), cpus: cpus().length });
  const listed = await box.wrap("lscpu -- -b -e=cpu,core", { env: GERMAN });
  expect(listed.items.map(({ cpu }) => `cpu${cpu}`)).toEqual(online);
  const caches = (await box.wrap("lscpu -- -C")).items;
  expect(caches).toMatchObject(json.caches.map(({ name, size_bytes }) => ({ name, size_bytes })));
  expect((await box.wrap("-o json lscpu -- -e=CPU,CACHE")).json.parsed).toBe(false);
});

test("the brief view of lsblk has the columns that were asked for", async () => {
  const box = sandbox(DISKS);
  const view = async (columns) => (await box.wrap(`--view brief lsblk -- --sysroot . -o ${columns}`)).items;
  expect((await view("name,size"))[1]).toEqual({ name: "sda1", size_bytes: 1536, depth: 1 });
  expect((await view("+PKNAME"))[1]).toMatchObject({ device_number: "259:0", parent: "sda" });
});
