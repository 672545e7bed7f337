import { expect, test } from "vitest";
import { manifestOf } from "../../support/made-up.js";
import { sandbox } from "../../support/sandbox.js";
import { onTerminal } from "../../support/terminal.js";

test("a person keeps the terminal, the editor and the prompts", async () => {
  const box = sandbox();
  const script = 'test -t 0 -a -t 1 && echo "$EDITOR $PAGER" >/dev/stderr; printf "Name? "; read -r a; echo "hello $a"';
  box.tool("made", script, manifestOf());
  const terminal = onTerminal(box, "EDITOR=ed PAGER=more clispec-wrap made -- run");
  await terminal.shows("Name? ");
  terminal.type("you\r");
  const { exitCode, screen } = await terminal.exit;
  expect(exitCode).toBe(0);
  expect(screen).toContain("ed more");
  expect(screen).toContain("hello you");
});

test("an error has the same exit code there, in prose", async () => {
  const { exitCode, screen } = await onTerminal(sandbox(), "clispec-wrap git -- status").exit;
  expect(exitCode).toBe(4);
  expect(screen).toContain("clispec-wrap: not_found:");
});

test("Ctrl-Z, fg and Ctrl-C work", async () => {
  const box = sandbox();
  // A shell's loop would lose a Ctrl-C that comes just as one of its commands ends.
  const program =
    'process.on("SIGCONT", () => console.log("resumed")); console.log("started"); setInterval(() => {}, 1000)';
  box.tool("made", `exec node -e '${program}'`, manifestOf());
  const terminal = onTerminal(box, "PS1='ready> ' bash --norc -i");
  for (const [keys, shown] of [
    ["clispec-wrap made -- run\r", "started"],
    ["\x1a", "Stopped"],
    ["fg; echo\r", "resumed"],
    ["\x03", "^C"],
    ["echo $((6 * 7)); exit\r", "42"],
  ]) {
    terminal.type(keys);
    await terminal.shows(shown);
  }
  expect((await terminal.exit).screen).not.toContain("clispec-wrap:");
});
