import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { debianBox } from "../support/debian.js";
import { IN_GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";

const INSTALLED = "dpkg -i repo/demo-lib_1.0.deb repo/demo_1.0.deb; apt-get update;";
const ODD_FILE = "/usr/share/demo/a: b -> c";
const has = (box, path) => existsSync(join(box.cwd, "root", path));

beforeEach(() => needs("dpkg", "apt-get", "a German locale"));

test("dpkg lists packages, their fields and their files", async () => {
  const box = debianBox(
    `${INSTALLED} echo edited >root/etc/demo.conf; dpkg-divert --no-rename --local /etc/demo-lib.conf`,
  );
  const items = async (...args) => (await box.wrap(["dpkg", "--", ...args], IN_GERMAN)).items;
  const summary = "The demo package: größer";
  expect(await items("-l")).toMatchObject([
    { name: "demo", version: "1.0", status: "installed", summary },
    { name: "demo-lib" },
  ]);
  expect(await items("-s", "demo")).toMatchObject([
    {
      version: "1.0",
      summary,
      description: "First line.\n\nVersion: not a field",
      installed_size_bytes: 1234 * 1024,
      depends: ["demo-lib (>= 1.0) | other", "demo-lib"],
      conffiles: ["/etc/demo.conf"],
    },
  ]);
  expect(await items("-L", "demo", "absent", "demo-lib")).toContainEqual({
    package: "demo-lib",
    path: "/etc/demo-lib.conf",
    diverted_to: "/etc/demo-lib.conf.distrib",
    diverts_others_to: null,
  });
  expect(await items("-S", ODD_FILE)).toMatchObject([{ path: ODD_FILE, packages: ["demo"] }]);
  expect(await items("-V", "demo")).toEqual([{ path: "/etc/demo.conf", problem: "changed", conffile: true }]);
  expect((await items("-c", "repo/demo_1.0.deb")).at(-1)).toMatchObject({
    path: `.${ODD_FILE}`,
    size_bytes: 4,
    link_target: null,
  });

  const partial = await box.wrap("dpkg -- -l demo absent", IN_GERMAN);
  expect([partial.json.incomplete, partial.error.kind]).toEqual([true, "not_found"]);
});

test("dpkg says what changed, also when it fails midway", async () => {
  const box = debianBox();
  const half = await box.wrap("dpkg -- -i repo/demo_1.0.deb", IN_GERMAN);
  expect(half).toMatchObject({ error: { kind: "conflict" }, json: { changed: true, items: [{ status: "unpacked" }] } });
  expect((await box.wrap("dpkg -- --audit")).items).toMatchObject([
    { name: "demo", problem: expect.stringContaining("unpacked") },
  ]);
  box.sh("dpkg -i repo/demo-lib_1.0.deb");
  expect((await box.wrap("dpkg -- --configure -a")).items).toMatchObject([{ name: "demo", action: "configured" }]);
  expect((await box.wrap("dpkg -- --dry-run -r demo")).json).toMatchObject({ changed: false, items: [] });
  expect((await box.wrap("dpkg -- -r demo")).items).toMatchObject([{ action: "removed", previous_version: "1.0" }]);
  expect((await box.wrap("dpkg -- -r demo")).json.changed).toBe(false);
  expect((await box.wrap("dpkg -- -P demo")).items).toMatchObject([{ action: "purged" }]);
});

test("apt's question is a confirmation, which --yes answers", async () => {
  const box = debianBox("apt-get update");
  const asked = await box.wrap("apt-get -- install demo", IN_GERMAN);
  expect(asked.error).toMatchObject({ kind: "confirmation_required", hint: expect.stringContaining("-y") });
  expect(has(box, ODD_FILE)).toBe(false);

  const records = [
    { name: "demo", action: "installed", version: "1.0" },
    { name: "demo-lib", action: "installed", version: "2.0~rc1" },
  ];
  expect((await box.wrap("apt --read-only -- -qs install demo")).items).toMatchObject(records.toReversed());
  expect((await box.wrap("apt-get --read-only -- install -ys no demo")).error.kind).toBe("policy_denied");
  expect((await box.wrap("apt-get --yes -- install demo", IN_GERMAN)).json).toMatchObject({
    changed: true,
    items: records,
  });
  expect(has(box, ODD_FILE)).toBe(true);
  expect((await box.wrap("apt -- install -y demo")).json).toMatchObject({ changed: false, items: [] });
  expect((await box.wrap("apt-get -- purge demo", { input: "n\n" })).error.kind).toBe("confirmation_required");
  expect((await box.wrap("apt-get -- -qq purge demo")).items).toMatchObject([{ name: "demo", action: "purged" }]);
});

test.each(["-o text -- install -y demo", "--yes -o text -- install demo", "-- install -y --no-show-upgraded demo"])(
  "an install that is not parsed runs to its end: %s",
  async (words) => {
    const box = debianBox("apt-get update");
    expect((await box.wrap(`apt-get ${words}`)).exitCode).toBe(0);
    expect(box.sh("dpkg -s demo")).toContain("install ok installed");
  },
);

test("--yes does not decide about a changed configuration file", async () => {
  const box = debianBox(`${INSTALLED} echo edited >root/etc/demo-lib.conf`);
  expect((await box.wrap("apt-get --yes -- upgrade")).error).toMatchObject({
    kind: "input_required",
    details: { may_have_applied: true },
  });
  expect(box.sh("cat root/etc/demo-lib.conf")).toBe("edited\n");
  const finished = await box.wrap("dpkg -- --force-confold --configure -a");
  expect(finished.items).toMatchObject([{ name: "demo-lib", version: "2.0~rc1", status: "installed" }]);
});

test("apt's failures have kinds, and an unreachable source is a record", async () => {
  const box = debianBox(INSTALLED);
  expect((await box.wrap("apt -- install absent-too", IN_GERMAN)).error.kind).toBe("not_found");
  expect((await box.wrap("apt -- install broken")).error).toMatchObject({
    kind: "conflict",
    message: expect.stringContaining("absent"),
  });
  box.sh(`echo 'deb [trusted=yes] http://test:sesame@127.0.0.1:9/ ./' >>root/etc/apt/sources.list
    echo 'Acquire::Retries "0";' >>apt.conf`);
  const { json, stdout } = await box.wrap("apt -- update -qq");
  expect(json).toMatchObject({ failed: 1, upgradable: 1 });
  expect(stdout).not.toContain("sesame");
  expect((await box.wrap("apt-get -- update --error-on=any")).error.kind).toBe("unavailable");
});

test("apt and apt-cache describe what is on offer", async () => {
  const box = debianBox(INSTALLED);
  const items = async (words) => (await box.wrap(words, IN_GERMAN)).items;
  expect(await items("apt -- list --upgradable")).toMatchObject([
    { name: "demo-lib", version: "2.0~rc1", upgradable_from: "1.0" },
  ]);
  expect(await items("apt -- search ^demo$")).toMatchObject([{ installed: true, summary: "The demo package: größer" }]);
  expect(await items("apt -- show demo")).toMatchObject([
    { size_bytes: statSync(join(box.cwd, "repo/demo_1.0.deb")).size },
  ]);
  expect(await items("apt-cache -- policy demo-lib")).toMatchObject([
    { installed: "1.0", candidate: "2.0~rc1", versions: [{ installed: false }, { installed: true, priority: 500 }] },
  ]);
  expect(await items("apt-cache -- depends demo")).toMatchObject([
    { package: "demo", name: "demo-lib", constraint: ">= 1.0", or_next: true },
    { name: "other", virtual: true, or_next: false },
    { name: "demo-lib", constraint: null },
  ]);
  expect((await items("apt -- rdepends demo-lib"))[0]).toMatchObject({
    package: "demo-lib",
    name: "demo",
    relation: "depends",
  });
  expect(await items("apt-cache -- search nothing-like-it")).toEqual([]);
});

test("a wrong command line is named by its fault, not by the advice that follows it", async () => {
  const { error } = await debianBox().wrap("dpkg -- --compare-versions 1 xx 2");
  expect(error).toMatchObject({ kind: "usage", message: expect.stringContaining("bad relation") });
});

test("the brief view of a list and of a change", async () => {
  const box = debianBox(INSTALLED);
  expect((await box.wrap("--view brief dpkg -- -l demo")).items).toEqual([
    { name: "demo", version: "1.0", architecture: "all", summary: "The demo package: größer" },
  ]);
  expect((await box.wrap("--view brief apt-get -- remove -y demo")).json).toMatchObject({
    changed: true,
    items: [{ name: "demo", action: "removed", previous_version: "1.0" }],
  });
});
