import { expect, test } from "vitest";
import { wrap } from "../../../dist/library.js";
import { made, NUMBERS } from "../../support/made-up.js";

const IN_PIECES = "for piece in http s: //bob: SEK/ RET@h.invalid/; do printf $piece >&2; sleep .35; done";

test("a password is masked however it is written, through every door", async () => {
  const box = made(IN_PIECES);
  const [cli, library] = await Promise.all([box.wrap("made -- run"), wrap("made", ["run"], { env: box.env })]);
  expect([cli.stderr, library.stderr]).toEqual(Array(2).fill("https://bob:***@h.invalid/"));
  expect((await box.wrap("--explain made -- https://bob:SEKRET@h.invalid/")).stdout).not.toContain("SEKRET");
});

test("on one pipe, warnings and records keep to their own lines", () => {
  const box = made('for n in 1 2 3; do echo $n; sleep .05; printf "made: " >&2; sleep .05; echo odd >&2; done');
  const lines = box.sh("clispec-wrap made -- run 2>&1").split("\n");
  expect(lines.filter((line) => line === "made: odd")).toHaveLength(3);
  expect(JSON.parse(lines.filter((line) => line !== "made: odd").join("\n")).total).toBe(3);
});

test("a model reads an error once, with its file names", async () => {
  const box = made("printf 'a warning\\nerror: these are in the way:\\n\\tf\\n\\tg\\n' >&2; exit 1", NUMBERS);
  const { stderr, error } = await box.wrap("--shim typed made -- run");
  expect(error.message).toBe("error: these are in the way:\n\tf\n\tg");
  expect(stderr.split("\n").slice(0, -2)).toEqual(["a warning"]);
});
