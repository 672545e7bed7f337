import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../support/sandbox.js";

export const AGENT_NAMES = ["claude", "codex", "gemini", "opencode", "pi"];

export const read = (box, path) => readFileSync(join(box.home, path), "utf8");

export function write(box, path, text) {
  mkdirSync(dirname(join(box.home, path)), { recursive: true });
  writeFileSync(join(box.home, path), text);
}

/** Every path in the home and the working folder, with each file's bytes. */
export const everything = (box) =>
  [box.home, box.cwd].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .sort()
      .map((path) => [path, lstatSync(path).isFile() && readFileSync(path, "latin1")]),
  );

/** The variables that `setup codex` gives the agent's shell, read from the settings that it wrote. */
export function codexVariables(path) {
  const lines = readFileSync(path, "utf8").matchAll(/^(BASH_ENV|ZDOTDIR|SHLVL) = (".*")$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, JSON.parse(value)]));
}

/** A function that runs a command line in a shell that is started as Codex would start it. */
export const agentShell = (box, shell = "bash", folder = box.home) => {
  const env = codexVariables(join(folder, ".codex/config.toml"));
  return (line, options = {}) => box.run(shell, ["-c", line], { ...options, env: { ...env, ...options.env } });
};

/** A copy of the wrapper, which a test may remove. */
export function copyOfWrapper(box) {
  const folder = join(box.root, "copy");
  for (const part of ["bin", "dist", "package.json"]) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(realpathSync(join(ROOT, "node_modules")), join(folder, "node_modules"));
  return { folder, bin: join(folder, "bin/clispec-wrap") };
}
