import { describe, expect, test } from "vitest";
import { needs } from "../../support/needs.js";
import { sandbox } from "../../support/sandbox.js";

const REPOSITORY = "git init -q; echo 1 >f; git add f; git commit -qm one; echo 2 >f; git commit -qam two";
const CONFLICT = "git checkout -qb side HEAD~; echo 3 >f; git commit -qam three; git rebase main || git add f";
const PREFIX = "sed -i 1s/^/T-/";
const HISTORY = "git log --format=%s";

test.each([
  ["its own variable", `GIT_EDITOR='${PREFIX}' GIT commit --amend`],
  ["a setting in the call", `GIT -c 'core.editor=${PREFIX}' commit --amend`],
  ["the variable, which outranks the setting", `GIT_EDITOR=: GIT -c 'core.editor=${PREFIX}' commit --amend`],
  ["a setting in the environment", `E='${PREFIX}' GIT --config-env=core.editor=E commit --amend`],
  ["an EDITOR that does nothing", "EDITOR=true GIT commit --amend"],
  ["a VISUAL that does nothing", "VISUAL=: EDITOR=vi GIT commit --amend"],
  ["a sequence editor in the call", "GIT -c 'sequence.editor=sed -i 1s/pick/drop/' rebase -i HEAD~"],
  ["the editor in place of a sequence editor", "GIT -c 'core.editor=sed -i 1s/pick/drop/' rebase -i HEAD~"],
  ["an editor where one would only confirm", `${CONFLICT}; GIT -c 'core.editor=${PREFIX}' rebase --continue`],
])("git commits what it would bare with %s", (_name, line) => {
  const historyWith = (git) => sandbox(`${REPOSITORY}; ${line.replace(/GIT(?= )/, git)}`).sh(HISTORY);
  expect(historyWith("clispec-wrap git --")).toBe(historyWith("git"));
});

test.each([
  ["EDITOR", `EDITOR='${PREFIX}' clispec-wrap git -- commit --amend`],
  ["a stored setting", `git config core.editor '${PREFIX}'; EDITOR=true clispec-wrap git -- commit --amend`],
  ["its own variable, after 5 seconds", "GIT_EDITOR='sleep 50;:' clispec-wrap git -- commit --amend"],
  ["EDITOR, under a wrapped script", "EDITOR=vi clispec-wrap sh -- -c 'clispec-wrap git -- commit --amend 2>&1'"],
])("an editor from %s is refused, and leaves no lock", async (name, line) => {
  const box = sandbox(REPOSITORY);
  const { exitCode, stdout } = await box.run("bash", ["-c", line]);
  if (name.includes("script")) expect(stdout).toContain("tty_required");
  else expect(exitCode).toBe(9);
  expect(box.sh(`${HISTORY}; find .git -name '*.lock'`)).toBe("two\none\n");
});

describe("askpass", () => {
  const FILL = "printf 'protocol=https\\nhost=host.invalid\\n' |";
  const withAskpass = () => {
    const box = sandbox();
    box.tool("answer", "echo throwaway");
    return box;
  };

  test.each([
    "GIT_ASKPASS=answer clispec-wrap git -- credential fill",
    "clispec-wrap git -- -c core.askPass=answer credential fill",
    "SSH_ASKPASS=answer SSH_ASKPASS_REQUIRE=force clispec-wrap git -- credential fill",
  ])("runs in: %s", (line) => {
    expect(withAskpass().sh(`${FILL} ${line}`)).toContain("password=throwaway");
  });

  test.each([
    "git config --global core.askpass answer; FILL clispec-wrap git -- credential fill",
    "FILL SSH_ASKPASS=answer clispec-wrap git -- credential fill",
  ])("does not run in: %s", async (line) => {
    expect((await withAskpass().run("bash", ["-c", line.replace("FILL", FILL)])).exitCode).toBe(3);
  });

  test("ssh's runs only when it is forced", async () => {
    needs("ssh-keygen");
    const box = withAskpass();
    box.sh("ssh-keygen -qt ed25519 -N throwaway -f k");
    const unlock = (env) =>
      box.wrap("ssh-keygen -- -y -f k", { env: { SSH_ASKPASS: "answer", DISPLAY: "none", ...env } });
    expect((await unlock({ SSH_ASKPASS_REQUIRE: "force" })).exitCode).toBe(0);
    expect((await unlock({})).error.kind).toBe("auth");
  });
});
