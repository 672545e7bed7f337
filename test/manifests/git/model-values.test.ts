// What a model may write into git's settings. None of it may lead git to run a program.
import { expect, test } from "vitest";
import { repository } from "./repositories.js";

function modelIn() {
  const repo = repository("git remote add origin https://example.invalid/r; git config core.pager less");
  const call = (name, input) => repo.wrap("call git", { input: JSON.stringify({ name: `git_${name}`, input }) });
  const settings = () => repo.sh("git config --list");
  return {
    ...repo,
    call,
    async refuses(calls) {
      const before = settings();
      for (const [name, input] of calls) {
        expect((await call(name, input)).exitCode, JSON.stringify(input)).toBe(16);
      }
      expect(settings()).toBe(before);
    },
  };
}

test("a model sets harmless keys", async () => {
  const { call, sh } = modelIn();
  for (const key of ["user.name", "push.autoSetupRemote", "push.followtags", "branch.fix/a.b.description"]) {
    await call("config_set", { key, value: "true" });
    expect(sh(`git config --local ${key}`)).toBe("true\n");
  }
});

test("a model sets no other key", () =>
  modelIn().refuses(
    [
      "core.fsmonitor",
      "Core.HooksPath",
      "alias.x",
      "filter.x.clean",
      "include.path",
      "credential.helper",
      "remote.origin.url",
      "branch.main.remote",
      "diff.user.name.textconv",
      "alias.user.name",
    ].map((key) => ["config_set", { key, value: "true" }]),
  ));

test("a model cannot get round the list", () =>
  modelIn().refuses([
    ["config_set", { key: "user.name", value: "x", file: "script.sh" }],
    ["config_set", { key: "user.name", value: "x", global: true }],
    ["config_unset", { key: "core.pager" }],
    ["config_remove_section", { section: "core" }],
    ["config_rename_section", { section: "user", new_name: "alias" }],
  ]));

test("a model's remote has a plain URL", async () => {
  const { call, refuses, sh } = modelIn();
  await refuses([
    ...["ext::true", "helper://x", "ssh://-oProxyCommand=true/r", "../outside", "file:///outside"].map((url) => [
      "remote_add",
      { name: "new", url },
    ]),
    ["remote_set_url", { name: "origin", url: "ext::true" }],
    ["remote_show", { names: ["ext::true"] }],
    ["ls_remote", { repository: "ext::true" }],
  ]);
  for (const url of ["https://example.invalid/a.git", "git@example.invalid:a/b.git", "ssh://me@example.invalid:22/a"]) {
    await call("remote_set_url", { name: "origin", url });
    expect(sh("git remote get-url origin")).toBe(`${url}\n`);
  }
});
