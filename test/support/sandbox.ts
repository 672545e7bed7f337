import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa, execaSync } from "execa";
import { onTestFinished } from "vitest";
import { checkAgainstSchema } from "./conformance.js";
import { TOOL_PATH } from "./tool-path.js";

export const ROOT = join(import.meta.dirname, "../..");
export const BIN = join(ROOT, "bin/clispec-wrap");

const GITCONFIG = "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n";

/** An empty working folder with its own HOME and a clean environment, removed when the test ends. */
export function sandbox(setup?) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cw-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [cwd, home, bin, node, manifests] = ["work", "home", "bin", "node", "manifests"].map((name) =>
    join(root, name),
  );
  for (const folder of [cwd, home, bin, node, manifests]) mkdirSync(folder);
  writeFileSync(join(home, ".gitconfig"), GITCONFIG);
  // The Node under test, without the other programs in its folder.
  symlinkSync(process.execPath, join(node, "node"));
  const env = {
    HOME: home,
    PATH: [bin, dirname(BIN), node, TOOL_PATH].join(":"),
    LANG: "C.UTF-8",
    TERM: "xterm",
    TZ: "UTC",
    CLISPEC_WRAP_PATH: manifests,
  };
  const settings = (options) => ({
    cwd,
    extendEnv: false,
    stripFinalNewline: false,
    ...(options.input === undefined ? { stdin: "ignore" } : {}),
    ...options,
    env: { ...env, ...options.env },
  });

  const box = {
    root,
    cwd,
    home,
    env,
    /** Runs a bash script that must succeed, and gives its stdout. */
    sh(script, options = {}) {
      return execaSync("bash", ["-ec", script], settings(options)).stdout;
    },
    /** Starts any program; the execa subprocess does not reject. */
    run(program, args = [], options = {}) {
      return execa(program, args, { reject: false, ...settings(options) });
    },
    write(path, content, mode?) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content, { mode });
    },
    /** Puts a made-up tool on PATH, with a manifest if one is given. */
    tool(name, script, manifest?) {
      writeFileSync(join(bin, name), script.startsWith("#!") ? script : `#!/bin/bash\n${script}\n`, { mode: 0o755 });
      if (manifest)
        writeFileSync(
          join(manifests, `${name}.yaml`),
          typeof manifest === "string" ? manifest : JSON.stringify(manifest),
        );
    },
    /**
     * Runs clispec-wrap with these words: a string to split at spaces, or an array. `json` is stdout, `items` its
     * records and `error` the last line of stderr. Each document and error is checked against the tool's schema.
     */
    async wrap(words, options = {}) {
      const args = typeof words === "string" ? words.split(" ") : words;
      const { exitCode, signal, stdout, stderr } = await box.run(BIN, args, options);
      const json = parseOrNothing(stdout);
      const error = parseOrNothing(String(stderr).trimEnd().split("\n").at(-1))?.error;
      const result = { exitCode, signal, stdout, stderr, json, items: json?.items, error };
      await checkAgainstSchema(args, result, settings(options));
      return result;
    },
  };
  if (setup) box.sh(setup);
  return box;
}

function parseOrNothing(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
