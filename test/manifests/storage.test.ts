import { expect, test } from "vitest";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";

test("blkid gives the label and UUID that a file system was made with", async () => {
  needs("blkid", "mkfs.ext4", "mkswap");
  const [uuid, label] = ["11111111-2222-3333-4444-555555555555", 'é "a=$\\b'];
  const box = sandbox(
    `truncate -s 4M 'an image' swap blank; mkfs.ext4 -q -b 1024 -U ${uuid} -L '${label}' an*; mkswap swap`,
  );
  const identify = (...args) => box.wrap(["blkid", "--", ...args], { env: { BLKID_FILE: `${box.home}/cache` } });
  expect((await identify("an image", "swap")).items).toMatchObject([
    { device: "an image", type: "ext4", uuid, label, block_bytes: 1024 },
    { device: "swap", type: "swap", label: null },
  ]);
  expect((await identify("-p", "swap")).items[0].other_tags).toContain("USAGE=other");
  expect((await identify("-s", "UUID", "-o", "value", "an image")).stdout).toBe(`${uuid}\n`);
  expect(await identify("blank")).toMatchObject({ exitCode: 1, items: [], error: undefined });
});

test("swapon gives exact sizes and names", async () => {
  needs("swapon", "namespaces");
  // Swap belongs to the whole machine, so the test turns none on. It shows swapon another table in the kernel's format.
  const box = await isolated();
  box.write("swaps", "Filename\tType\tSize\tUsed\tPriority\n/my\\040swap\tfile\t2097148\t1236\t-2\n");
  box.sh("mount --bind swaps /proc/swaps");
  const swap = { path: "/my swap", type: "file", size_bytes: 2097148 * 1024, used_bytes: 1236 * 1024, priority: -2 };
  for (const call of ["swapon --", "swapon -- --show", "swapon -- -s"])
    expect((await box.wrap(call)).items).toEqual([swap]);
  expect((await box.wrap("swapon -- --show=PRIO")).stdout).toBe(box.sh("swapon --show=PRIO"));
  expect((await box.wrap("--read-only swapon -- swaps")).error.kind).toBe("policy_denied");
});
