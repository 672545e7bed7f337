import { expect, test } from "vitest";
import { made, NUMBERS } from "../../support/made-up.js";
import { sandbox } from "../../support/sandbox.js";

test("saved text is parsed, and nothing runs", async () => {
  const box = made("touch ran", { ...NUMBERS, effects: "non_idempotent", gate: "Really?" });
  expect((await box.wrap("parse made -- run", { input: "1\n2\n" })).items).toEqual([{ n: 1 }, { n: 2 }]);
  expect(box.sh("ls")).toBe("");
});

test("where the manifest reads its own format, the command to save is named, and works", async () => {
  const box = sandbox("git init -q; git commit -q --allow-empty -m one");
  const { error } = await box.wrap("parse git -- log", { input: box.sh("git log") });
  const input = box.sh(error.message.split("save the output of: ")[1]);
  expect((await box.wrap("parse --exact git -- log", { input })).items).toMatchObject([{ subject: "one" }]);
});
