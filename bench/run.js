// Measures the wrapper beside jc and the bare tool, and prints the tables of docs/performance.md.
// `npm run bench -- small log` runs those parts. JC names the jc to use.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { log, memory, parsers, trees } from "./large.js";
import { shims } from "./shims.js";
import { doors, small } from "./small.js";
import { builds } from "./tokens/builds.js";
import { tokens } from "./tokens/index.js";

const PARTS = { small, doors, shims, log, memory, trees, parsers, tokens, builds };
const wanted = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bench-"));
const context = {
  folder,
  wrap: join(import.meta.dirname, "../bin/clispec-wrap"),
  jc: process.env.JC ?? "jc",
  certificates: "/etc/ssl/certs/ca-certificates.crt",
};
const identity = { GIT_AUTHOR_NAME: "Test", GIT_COMMITTER_NAME: "Test", EMAIL: "test@example.invalid" };
const { PATH } = process.env;
for (const name of Object.keys(process.env)) delete process.env[name];
Object.assign(process.env, { PATH, HOME: folder, LANG: "C.UTF-8", ...identity });

try {
  const jcVersion = execaSync(context.jc, ["-v"]).stdout.match(/[\d.]+/)[0];
  console.log(`Node ${process.versions.node}, jc ${jcVersion}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const [name, part] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await part(context);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
