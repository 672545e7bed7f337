import { expect, test } from "vitest";
import { shimBox } from "./support.js";

const command = (more) => ({
  description: "A command",
  effects: "read_only",
  output_kind: "opaque",
  media_type: "text/plain",
  ...more,
});
const QUIET = { can_prompt: false };

const MANIFEST = {
  manifest: 1,
  name: "vcs",
  description: "A made-up tool",
  grammar: { abbreviations: true },
  global: {
    args: { "-C PATH": "A folder", "--bare": "A flag", "-c SETTING": { effects: "unknown", description: "A setting" } },
  },
  commands: {
    show: command(QUIET),
    push: command({}),
    list: command({
      ...QUIET,
      args: { "-v": "A flag", "-e, --edit": "A flag that asks" },
      variants: [{ when: { flag: "--edit" }, can_prompt: true }],
    }),
    log: command({
      args: { "-p, --patch": "A flag that asks" },
      variants: [{ when: { no_flag: "--patch" }, ...QUIET }],
    }),
    remote: command(QUIET),
    "remote url": command(QUIET),
    "remote update": command({}),
  },
};

const STRAIGHT_TO_TOOL = ["show x", "-C push --bare show", "list -v", "log x", "remote", "remote url origin"];
const GUARDED = ["", "push", "unknown", "-C", "-C show push", "-c a=b show", "remote update", "remote undeclared"];
const GUARDED_BY_FLAG = ["list -e", "list -ve", "list x --edit", "list --ed", "log -p"];

test("a piped call starts the wrapper only if its command may prompt", async () => {
  const box = shimBox();
  box.env.CLISPEC_WRAP_PATH = `${box.root}/manifests`;
  // Only an unattended call through the wrapper has this variable.
  box.tool("vcs", 'echo "${SSH_ASKPASS_REQUIRE:+guarded }$*"', MANIFEST);
  await box.install("vcs");
  const guarded = [...GUARDED, ...GUARDED_BY_FLAG];
  const { stdout } = await box.agent([...STRAIGHT_TO_TOOL, ...guarded].map((args) => `vcs ${args} | cat`).join("; "));
  expect(stdout.split("\n")).toEqual([...STRAIGHT_TO_TOOL, ...guarded.map((args) => `guarded ${args}`), ""]);
});

test("git rev-parse and a plain find need no Node when they are piped", async () => {
  const box = shimBox("git init -q");
  box.tool("other-node", "echo wrapper");
  await box.install("git", "find");
  box.sh(`sed -i "s|_cw_node='[^']\\+'|_cw_node=${box.root}/bin/other-node|" "$S"/*`, { env: { S: box.shims } });
  const calls = ["git -C . rev-parse --git-dir", "git push", "find . -name HEAD", "find . -exec true {} +"];
  const { stdout } = await box.agent(calls.map((call) => `echo "$(${call})"`).join("; "));
  expect(stdout).toBe(".git\nwrapper\n./.git/HEAD\nwrapper\n");
});
