// npm runs this to build the package, in a checkout and when it installs from a git URL.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const npm = (...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args, "--global=false", "--prefix=."], {
    stdio: "inherit",
  });

// For a global install from git, npm prepares its temporary clone globally too. It then installs no build tools, and
// leaves a link to the clone where it is about to unpack the package. (One bundled dependency in package.json makes it
// finish that before it unpacks the others, which would otherwise be lost in the clone.)
if (process.env.npm_config_global === "true" && !existsSync("node_modules"))
  npm("ci", "--ignore-scripts", "--include=dev");
const installed = join(process.env.npm_config_global_prefix ?? "/", "lib/node_modules/clispec-wrap");
const linksHere =
  lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink() &&
  existsSync(installed) &&
  realpathSync(installed) === process.cwd();
if (linksHere && /\/git-clone\w+$/.test(process.cwd()) && existsSync("dist")) {
  unlinkSync(installed);
  mkdirSync(installed);
}

await import("./build.js");
await import("./kit-types.js");
