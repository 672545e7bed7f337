// What a model reads for test runs, builds and linters, and for a whole task: bare, and behind shims.
// A tool that is not installed is left out. LINES picks lines by a pattern, and SHOW=1 prints what each gave.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { printTable } from "../measure.js";
import { PROJECTS, withExpect, withNodeTest } from "./projects.js";

// These are read before bench/run.js empties the environment.
const { LINES = "", SHOW } = process.env;

const OFFLINE = { GOPROXY: "off", CARGO_NET_OFFLINE: "true", npm_config_offline: "true", npm_config_audit: "false" };

/** Install, break the build, mend it, see three tests fail, mend them, and see all pass. */
const TASK = [
  "npm install",
  "echo 'export const half = (n: number): string => n / 2;' >>sums.ts",
  "npm run build",
  "sed -i 's/: string/: number/' sums.ts",
  "npm run build",
  "npm test",
  String.raw`sed -i -E 's/\b15\);/14);/; s/\b301\);/300);/; s/\b667\);/666);/' part*.test.js`,
  "npm test",
];
const TASK_RUNNERS = {
  "node --test": withNodeTest("./sums.js"),
  "jest --verbose": withExpect('const { double } = require("./sums.js");'),
  "vitest run --globals --no-color": withExpect('import { double } from "./sums.js";'),
};

export function builds({ folder, wrap }) {
  const PATH = `${process.env.PATH}:${join(import.meta.dirname, "../../node_modules/.bin")}`;
  const env = { PATH, ...OFFLINE, npm_config_update_notifier: "false" };
  const toolOf = (line) => line.split(" ")[0];
  const isInstalled = (line) => !execaSync("sh", ["-c", `command -v ${toolOf(line)}`], { env, reject: false }).failed;
  const isWanted = (line) => new RegExp(LINES).test(line) && isInstalled(line);
  const projects = PROJECTS.filter(({ line }) => isWanted(line));
  const shims = join(folder, "build-shims");
  execaSync(wrap, ["shim", "install", "--dir", shims, "npm", ...projects.map(({ line }) => toolOf(line))], { env });

  /** The tokens that these lines print, bare and then wrapped, each time in a fresh project. */
  const measure = (files, lines) =>
    [env, { ...env, PATH: `${shims}:${PATH}` }].map((each) => type(join(folder, "project"), files, lines, each));

  const rows = projects.map(({ line, verbose, files }) => {
    const [bare, wrapped] = measure(files, [line]);
    const [bareVerbose, wrappedVerbose] = verbose ? measure(files, [verbose]) : [];
    const ofVerbose = verbose ? [`${bareVerbose}`, wrappedVerbose / bareVerbose] : ["", ""];
    return [`\`${line}\``, `${bare}`, `${wrapped}`, wrapped / bare, ...ofVerbose];
  });
  printTable(
    "Tokens for three failures in 400 tests, or for five faulty files",
    ["Line", "Bare", "Wrapped", "Against bare", "Bare and verbose", "Against that"],
    rows,
  );

  const tasks = Object.entries(TASK_RUNNERS).filter(([runner]) => isWanted(runner));
  printTable(
    "Tokens for a whole task: install, edit, build and test",
    ["The script `test`", "Bare", "Wrapped", "Against bare"],
    tasks.map(([runner, tests]) => {
      const [bare, wrapped] = measure(packageWith(runner, tests), TASK);
      return [`\`${runner}\``, `${bare}`, `${wrapped}`, wrapped / bare];
    }),
  );
}

const packageWith = (runner, tests) => ({
  "package.json": JSON.stringify({
    scripts: { build: "tsc --module commonjs sums.ts", test: runner },
    dependencies: { library: "file:library" },
  }),
  "library/package.json": '{"name":"library","version":"1.0.0"}',
  "sums.ts": "export const double = (n: number): number => 2 * n;\n",
  ...tests,
});

function type(cwd, files, lines, env) {
  rmSync(cwd, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const options = { cwd, env, stdin: "ignore", all: true, reject: false };
  const text = lines.map((line) => execaSync("bash", ["-c", line], options).all).join("\n");
  if (SHOW) console.log(`\n$ ${lines.join("; ")}\n${text}`);
  return countTokens(text);
}
