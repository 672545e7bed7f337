import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { needs } from "../support/needs.js";
import { sandbox } from "../support/sandbox.js";
import { expectSameAsBare } from "../support/twins.js";

// chage changes its root folder, and so works only on the accounts that a test has made.
beforeEach(() => needs("chage", "root"));

const ACCOUNTS = `mkdir etc
  printf '%s\n' demo:x:1500:1500::/:/bin/sh new:x:1501:1501::/:/bin/sh >etc/passwd
  printf '%s\n' 'demo:*:19675:1:90:7:10:20000:' 'new:*:0::::::' >etc/shadow`;

const day = (number) => new Date(number * 86400_000).toISOString().slice(0, 10);

test("the dates are those of the shadow file, in any language and zone", async () => {
  const box = sandbox(ACCOUNTS);
  const list = (user) => box.wrap(`chage -- -R ${box.cwd} -l ${user}`, { env: { ...GERMAN, TZ: "America/Lima" } });
  expect((await list("demo")).json).toEqual({
    must_change: false,
    last_change: day(19675),
    password_expires: day(19675 + 90),
    password_inactive: day(19675 + 90 + 10),
    account_expires: day(20000),
    minimum_days: 1,
    maximum_days: 90,
    warning_days: 7,
  });
  expect((await list("new")).json).toMatchObject({ must_change: true, last_change: null, maximum_days: null });
  expect((await list("absent")).error.kind).toBe("not_found");
});

test.each(["-M 30 -E -1 demo", "-d 0 demo", "-M many demo"])("chage %s does what the bare call does", (args) => {
  const setup = (box) => {
    box.sh(ACCOUNTS);
    box.tool("chage", `PATH=\${PATH#*:} exec chage -R ${box.cwd} "$@"`);
  };
  return expectSameAsBare({ argv: `chage ${args}`, setup });
});

test("with no flag it would ask for each value, and changes nothing", async () => {
  const box = sandbox(ACCOUNTS);
  const before = box.sh("cat etc/shadow");
  expect((await box.wrap(`chage -- -R ${box.cwd} demo`)).error.kind).toBe("input_required");
  expect(box.sh("cat etc/shadow")).toBe(before);
});
