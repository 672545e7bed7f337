import { beforeEach, describe, expect, test } from "vitest";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

// No test here needs a running systemd, or talks to one.

describe("systemctl", () => {
  beforeEach(() => needs("systemctl"));

  const LONG_UNIT = `${"long-".repeat(30)}name.service`;
  const UNITS = String.raw`mkdir -p etc/systemd/system/default.target.wants usr/lib/systemd/system; cd usr/lib/systemd/system
    printf '[Service]\nExecStart=/bin/true\n[Install]\nWantedBy=default.target\n' | tee off.service >on.service
    printf '[Service]\nExecStart=/bin/true\n' >${LONG_UNIT}; cd ../../../../etc/systemd/system
    ln -s /usr/lib/systemd/system/on.service default.target.wants/; ln -s /dev/null hidden.service`;

  test("the states are those of the links", async () => {
    const box = sandbox(UNITS);
    const { items } = await box.wrap("systemctl -- --no-pager --root=. list-unit-files", { env: { COLUMNS: "40" } });
    expect(items.map(({ unit, state }) => [unit, state])).toEqual([
      ["hidden.service", "masked"],
      [LONG_UNIT, "static"],
      ["off.service", "disabled"],
      ["on.service", "enabled"],
    ]);
    const ask = (args) => box.wrap(`systemctl -- ${args} --root .`);
    expect(await ask("is-enabled off on")).toMatchObject({
      exitCode: 0,
      items: [{ state: "disabled" }, { state: "enabled" }],
    });
    for (const args of ["is-enabled off", "is-enabled -q off", "list-unit-files absent*"]) {
      expect(await ask(args), args).toMatchObject({ exitCode: 1, error: undefined });
    }
    expect((await ask("is-enabled absent")).error.kind).toBe("not_found");
    expect((await ask("enable hidden")).error.kind).toBe("conflict");
    expect((await ask("nonsense")).error.kind).toBe("usage");
  });

  test.each(["enable off", "enable absent", "disable on", "mask off", "unmask hidden"])(
    "%s does what the bare call does",
    (args) => expectSameAsBare({ argv: `systemctl --root=. ${args}`, setup: UNITS }),
  );

  test("where systemd does not run, the error says so", async () => {
    needs("namespaces");
    const box = await isolated("mount -t tmpfs none /run");
    const { error } = await box.wrap("systemctl -- status demo", { env: { SYSTEMD_IGNORE_CHROOT: "1" } });
    expect(error).toMatchObject({ kind: "configuration", hint: expect.stringContaining("does not run") });
  });

  test("a model may enable a unit by its name, and not by a path", async () => {
    const box = sandbox(UNITS);
    const enable = async (unit) => {
      const input = JSON.stringify({ name: "systemctl_enable", input: { root: ".", units: [unit] } });
      return (await box.run("clispec-wrap", ["call"], { input, all: true })).all;
    };
    expect(await enable("./mine.service")).toContain("policy_denied");
    await enable("off");
    expect(box.sh("ls etc/systemd/system/default.target.wants")).toBe("off.service\non.service\n");
  });
});

describe("journalctl", () => {
  const JOURNAL_WRITER = "/lib/systemd/systemd-journal-remote";
  beforeEach(() => needs("journalctl", JOURNAL_WRITER));

  const MESSAGES = ["plain é", "two\nlines", "\x1b[31mred", "long ".repeat(2000), Buffer.from([0x61, 0xff])];

  /** A sandbox with a.journal, which has one entry a second for each message. Their priorities count up from 2. */
  function withJournal() {
    const entries = MESSAGES.flatMap((message, index) => {
      const length = Buffer.alloc(8);
      length.writeUInt32LE(Buffer.byteLength(message));
      const fields = `__REALTIME_TIMESTAMP=170000000${index}000123\n__MONOTONIC_TIMESTAMP=${index + 1}\n_BOOT_ID=${"1".repeat(32)}
PRIORITY=${index + 2}\n_COMM=demo\n_PID=42\n_SYSTEMD_UNIT=unit${index}.service\nMESSAGE\n`;
      return [fields, length, message, "\n\n"].map((piece) => Buffer.from(piece));
    });
    const box = sandbox();
    box.sh(`${JOURNAL_WRITER} --output a.journal -`, { input: Buffer.concat(entries) });
    return box;
  }

  test("each message comes back as it was written", async () => {
    const { items } = await withJournal().wrap("journalctl -- --no-pager --file a.journal");
    expect(items.slice(0, -1).map(({ message }) => message)).toEqual(MESSAGES.slice(0, -1));
    expect(items.at(-1).message_base64).toBe(MESSAGES.at(-1).toString("base64"));
    expect(items[1]).toMatchObject({
      time: "2023-11-14T22:13:21.000123Z",
      identifier: "demo",
      pid: 42,
      unit: "unit1.service",
      priority: "err",
    });
  });

  test.each([
    ["-p err", ["crit", "err"]],
    ["-r -n 2", ["info", "notice"]],
    ["-eu unit2", ["warning"]],
    ["-b -0 -g plain", ["crit"]],
    ["--since @1700000004", ["info"]],
    ["-u absent", []],
  ])("%s selects", async (args, priorities) => {
    const { items } = await withJournal().wrap(`journalctl -- --file a.journal ${args}`);
    expect(items.map(({ priority }) => priority)).toEqual(priorities);
  });

  test("no match is an outcome, and each failure has its kind", async () => {
    const box = withJournal();
    const read = (args) => box.wrap(`--read-only journalctl -- --file a.journal ${args}`);
    expect(await read("-g absent")).toMatchObject({ exitCode: 1, items: [], error: undefined });
    expect((await read("--since never")).error.kind).toBe("usage");
    expect((await read("-b -3")).error.kind).toBe("not_found");
    expect((await read("-n --cursor-file=place")).error.kind).toBe("policy_denied");
    expect((await read("-o cat -n 1 -p crit")).stdout).toBe("plain é\n");
  });
});
