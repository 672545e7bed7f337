import { expect, test } from "vitest";
import { made, NUMBERS } from "../../support/made-up.js";
import { onTerminal } from "../../support/terminal.js";

const CALL = "clispec-wrap -o json made -- run >out; cat out";

test.each([
  ["an unfinished line", "printf 'Go on? '", "", {}],
  ["a whole line", "echo 'Go on? [y/N]'", "", {}],
  ["a line whose answer is read from the terminal", "printf 'Go on? '", "</dev/tty", {}],
  ["a declared question", "printf 'Go on? now'", "", { prompts: [{ match: "Go on", kind: "confirmation" }] }],
  ["a line of a log", "printf 'Go on? '", "", { log: "summary" }],
])("a question on stdout is shown to the person and kept from the parser: %s", async (_name, ask, from, more) => {
  const box = made(`echo 1; ${ask}; read -r answer ${from}; echo $answer`, { ...NUMBERS, ...more });
  box.env.TMPDIR = box.root;
  const terminal = onTerminal(box, CALL);
  await terminal.shows("Go on?");
  terminal.type("2\r");
  await terminal.exit;
  expect(JSON.parse(box.sh("cat out")).items).toEqual([{ n: 1 }, { n: 2 }]);
});

test("data that only looks like a question reaches the parser, however long the tool pauses", async () => {
  const command = { ...NUMBERS, parser: { type: "lines", match: "(?<n>.*)" }, fields: { n: { type: "string" } } };
  const box = made("printf 'why? '; sleep 0.5; printf 'so\\nlast?'", command);
  await onTerminal(box, CALL).exit;
  expect(JSON.parse(box.sh("cat out")).items).toEqual([{ n: "why? so" }, { n: "last?" }]);
});
