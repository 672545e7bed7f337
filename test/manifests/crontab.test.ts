import { beforeEach, expect, test } from "vitest";
import { GERMAN } from "../support/locales.js";
import { isolated } from "../support/namespace.js";
import { needs } from "../support/needs.js";

const SPOOL = "mount -t tmpfs -o mode=1730 spool /var/spool/cron/crontabs";
const TABLE = `# note\nNAME = " a b "\n\n*/5\t1,2 * jan mon  X=1 echo 'a  b' \\%d # kept \n@daily true\n`;

beforeEach(() => needs("crontab", "namespaces", "a German locale"));

test("a table is installed, listed, replaced and removed", async () => {
  const box = await isolated(SPOOL);
  expect(await box.wrap("crontab -- -l")).toMatchObject({ exitCode: 0, json: { items: [], exists: false } });
  expect((await box.wrap("crontab -- -", { input: TABLE })).json).toMatchObject({ changed: true, removed: [] });
  expect(box.sh("crontab -l")).toBe(TABLE);

  expect((await box.wrap("crontab -- -l", { env: { ...GERMAN, CRONTAB_NOHEADER: "N" } })).items).toMatchObject([
    { type: "comment", text: "# note" },
    { type: "variable", name: "NAME", value: " a b " },
    { type: "job", line_number: 4, minute: "*/5", day_of_week: "mon", command: "X=1 echo 'a  b' \\%d # kept " },
    { type: "job", schedule: "@daily", minute: null, command: "true" },
  ]);

  box.write("jobs", `${TABLE}@daily true\n`);
  expect((await box.wrap("crontab -- jobs")).json).toEqual({ added: ["@daily true"], removed: [], changed: true });
  expect((await box.wrap("crontab -- jobs")).json.changed).toBe(false);
  expect((await box.wrap("crontab -- -r")).json).toMatchObject({ changed: true, removed: { length: 5 } });
  expect(await box.wrap("crontab -- -r")).toMatchObject({ exitCode: 0, json: { changed: false } });
});

test("a bad table, a question and an editor leave the table alone", async () => {
  const box = await isolated(`${SPOOL}; echo '@daily true' | crontab -`);
  expect((await box.wrap("crontab -- -", { input: "61 * * * * true\n" })).error.kind).toBe("usage");
  expect((await box.wrap("crontab -- missing")).error.kind).toBe("not_found");
  expect((await box.wrap("crontab -- -ri")).error.kind).toBe("confirmation_required");
  expect((await box.wrap("crontab -- -e")).error.kind).toBe("tty_required");
  expect(box.sh("crontab -l")).toBe("@daily true\n");
  expect((await box.wrap("--yes crontab -- -i -r")).json).toEqual({ removed: ["@daily true"], changed: true });
});
