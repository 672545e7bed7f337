import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { ROOT } from "../support/sandbox.js";
import { AGENTS } from "./agents.js";
import { scriptedModel } from "./model.js";

/** Gemini's sandbox hides /tmp, where no user has a home or keeps programs. */
const TEMPORARY = "/var/tmp";

/** A user's machine in a temporary folder: a home with one agent configured, a repository, and a copy of the wrapper. */
export async function machineWith(name, { sandboxed = false, withMcp = false, env: extraEnv = {} } = {}) {
  const installed = process.env.AGENTS_FOLDER;
  if (!installed || Object.keys(networkInterfaces()).join() !== "lo") {
    throw new Error("Agents run only without a network. Use `npm run test:agents`.");
  }
  const root = realpathSync(mkdtempSync(join(TEMPORARY, "cw-agent-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const [home, cwd, wrapper] = ["home", "work", "wrapper"].map((folder) => join(root, folder));
  for (const part of ["bin", "dist", "manifests", "package.json"]) {
    cpSync(join(ROOT, part), join(wrapper, part), { recursive: true });
  }
  const packages = [realpathSync(join(ROOT, "node_modules")), join(wrapper, "node_modules")];
  // The checkout itself may be under /tmp, where a link would not reach it.
  if (name === "gemini" && sandboxed) await execa("cp", ["-a", ...packages]);
  else symlinkSync(...packages);
  const bin = join(wrapper, "bin/clispec-wrap");

  const agent = AGENTS[name];
  const model = await scriptedModel();
  const facts = { url: model.url, cwd, sandboxed, mcp: withMcp ? { command: bin, args: ["mcp", "ls"] } : undefined };
  const files = { ".gitconfig": "[user]\nname = Test\nemail = test@example.invalid\n", ...agent.files(facts) };
  for (const [path, text] of Object.entries(files)) write(join(home, path), text);
  write(join(cwd, "kept"), "kept\n");

  const folders = [dirname(bin), `${installed}/programs/bin`, `${installed}/npm/node_modules/.bin`, "/usr/bin", "/bin"];
  const env = {
    HOME: home,
    PATH: folders.join(":"),
    LANG: "C.UTF-8",
    SHELL: "/bin/bash",
    ...agent.env(facts),
    ...extraEnv,
  };
  const run = (program, args) =>
    execa(program, args, { cwd, env, extendEnv: false, stdin: "ignore", timeout: 280_000 });
  await run("sh", ["-ec", "git init -q -b main; git add .; git commit -q -m first-subject"]);

  return {
    home,
    cwd,
    wrapper,
    run,
    /** Runs the wrapper under the Node of these tests, which the agent's shell then uses too. */
    wrap: (...args) => run(process.execPath, [bin, ...args]),
    read: (path) => (existsSync(join(cwd, path)) ? readFileSync(join(cwd, path), "utf8") : undefined),
    write: (path, text) => write(join(cwd, path), text),
    /** The agent's configuration files, as they are now. Claude Code keeps its own changing state in .claude.json. */
    settings: () =>
      Object.keys(files)
        .filter((path) => path !== ".claude.json")
        .map((path) => [path, readFileSync(join(home, path), "utf8")]),
    /**
     * Runs the agent once. Each step is a shell command, or a call as the scripted model takes it. Gives what the model
     * received for each step under the step's name, the whole last request, and what the agent printed for its user.
     */
    async converse(steps, launcher = []) {
      const names = Object.keys(steps);
      model.script = Object.values(steps).map((step) => (typeof step === "string" ? agent.shell(step) : step));
      model.heard = { request: "", results: [] };
      const [program, ...args] = [...launcher, name, ...agent.args];
      const { stdout, stderr } = await run(program, args);
      const { request, results } = model.heard;
      if (results.length < names.length)
        throw new Error(`${name} stopped before ${names[results.length]}:\n${stdout}\n${stderr}`);
      const heard = Object.fromEntries(names.map((step, index) => [step, results[index]]));
      return { heard, request, printed: `${stdout}\n${stderr}` };
    },
  };
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
