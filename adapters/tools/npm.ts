import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { isObject } from "../../src/support/is-object.js";
import { inPackage } from "../../src/support/paths.js";
import { Mismatch } from "../mismatch.js";
import { parseJson } from "../parsers/json.js";
import { wholeText } from "../parsers/split.js";
import type { Adapter, Context, Parser, Raw, Rewrite } from "../types.js";

/** The packages that an install added, changed or removed. Saving a dependency is a change too, even with none. */
export const changes: Adapter = async (context) => {
  const before = await context.look("project files before", () => projectDigest(context));
  return report(async (document, output) => {
    const {
      add = [],
      change = [],
      remove = [],
      ...summary
    } = document as Raw & Record<"add" | "change" | "remove", Raw[]>;
    if (typeof summary.added !== "number") throw new Mismatch("the JSON is no summary of an install");
    for (const added of add) context.emit({ ...added, action: "installed" });
    for (const { from, to } of change) context.emit({ ...(to as Raw), action: "updated", previous: from });
    for (const removed of remove) context.emit({ ...removed, action: "removed", version: null, previous: removed });
    const saved = before !== (await context.look("project files after", () => projectDigest(context)));
    const changed = saved || Boolean(summary.added || summary.changed || summary.removed);
    const audit = summary.audit as Raw | undefined;
    const counts = ((audit?.metadata ?? audit) as Raw | undefined)?.vulnerabilities;
    context.envelope({
      ...summary,
      updated: summary.changed,
      counts,
      output,
      changed: changed && !context.call.has("--dry-run"),
    });
  });
};

/** An object of packages, in which one that several others depend on has a list. */
export const outdated: Adapter = (context) =>
  report((document) => {
    for (const [name, found] of Object.entries(document as Record<string, Raw | Raw[]>)) {
      for (const each of [found].flat()) context.emit({ ...each, name });
    }
  });

export const audit: Adapter = (context) =>
  report((document) => {
    const { vulnerabilities, metadata } = document as Record<string, Record<string, Raw> | undefined>;
    if (!vulnerabilities) throw new Mismatch("the JSON is no audit report");
    for (const found of Object.values(vulnerabilities)) {
      const via = found.via as unknown[];
      const fix = isObject(found.fixAvailable) ? found.fixAvailable : undefined;
      const through = via.filter((cause) => !isObject(cause));
      context.emit({ ...found, advisories: via.filter(isObject), through, fixable: Boolean(found.fixAvailable), fix });
    }
    context.envelope({ counts: metadata?.vulnerabilities });
  });

export const packed: Adapter = (context) =>
  report((document, output) => {
    for (const tarball of document as Raw[]) context.emit(tarball);
    context.envelope({ output });
  });

/** A list, which npm may spread over lines in any way. */
export const found: Adapter = (context) =>
  wholeText((text, { failed }) => {
    if (!failed) for (const record of parseJson(text) as Raw[]) context.emit(record);
  });

export const scripts: Adapter = (context) =>
  report((document) => {
    for (const [name, command] of Object.entries(document as Raw)) context.emit({ name, command });
  });

/** One version, or a list of them. Old packages have an object for a licence. */
export const view: Adapter = (context) =>
  report((document) => {
    for (const { license, time, ...record } of [document].flat() as Raw[]) {
      const published = (time as Raw | undefined)?.[String(record.version)];
      const [first] = [license].flat();
      context.emit({ ...record, published, license: isObject(first) ? first.type : first });
    }
  });

export const fields: Adapter = (context) =>
  report((document) => {
    const asked = context.call.operands.slice(1);
    const wanted = ([key]: [string, unknown]) => asked.includes(key) || !IDENTITY.includes(key);
    for (const record of [document].flat() as Raw[]) {
      context.emit({ ...record, values: Object.fromEntries(Object.entries(record).filter(wanted)) });
    }
  });

const IDENTITY = ["name", "version"];

/** npm unwraps a lone field, after which a list of versions and a field that is a list look the same. */
export const withIdentity: Rewrite = (_call, args) => ({ args: [...args, ...IDENTITY] });

/** Keeps the flags that the manifest adds from the packages' scripts. */
export const plainScripts: Rewrite = (call, _args, env) => ({
  env: {
    npm_config_script_shell: inPackage("bin", "internal", "npm-script-shell"),
    _CW_NPM_SHELL: env.npm_config_script_shell,
    _CW_NPM_JSON: env.npm_config_json,
    _CW_NPM_COLOR: env.npm_config_color,
    _CW_NPM_LOGLEVEL: call.has("--silent") ? "silent" : (call.value("--loglevel") ?? env.npm_config_loglevel),
  },
});

/** npm's JSON comes last, after whatever the project's scripts printed. On failure it only repeats the error. */
function report(use: (document: unknown, output: string) => void | Promise<void>): Parser {
  return wholeText((text, { failed }) => {
    if (failed) return;
    const start = Math.max(0, text.lastIndexOf(text.trimEnd().endsWith("]") ? "[\n  {" : '{\n  "'));
    return use(text.trim() ? parseJson(text.slice(start)) : [], text.slice(0, start));
  });
}

/** The project's root is this folder or one above it. */
async function projectDigest({ cwd, call }: Context): Promise<string> {
  const hash = createHash("sha256");
  for (let folder = resolve(cwd, call.value("--prefix") ?? "."); ; folder = dirname(folder)) {
    for (const name of ["package.json", "package-lock.json", "npm-shrinkwrap.json"]) {
      hash.update(await readFile(join(folder, name)).catch(() => ""));
    }
    if (folder === dirname(folder)) return hash.digest("hex");
  }
}
