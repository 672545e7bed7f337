import { isObject } from "../../../src/support/is-object.js";
import { Mismatch } from "../../mismatch.js";
import type { Adapter, Raw, Rewrite } from "../../types.js";
import { isDryRun, packagesIn, report } from "./report.js";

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
    const afterDryRun = context.call.has("--ignore-scripts") ? false : null;
    context.envelope({ output, changed: isDryRun(context) ? afterDryRun : true });
  });

/** Inside a workspace, or with --workspaces, the scripts are grouped under each workspace's name. */
export const scripts: Adapter = (context) =>
  report((document) => {
    for (const [key, value] of Object.entries(document as Raw)) {
      if (!isObject(value)) context.emit({ name: key, command: value });
      else for (const [name, command] of Object.entries(value)) context.emit({ name, command, workspace: key });
    }
  });

/** One version, or a list of them. Old packages have an object for a licence. */
export const view: Adapter = (context) =>
  report((document) => {
    for (const { license, time, ...record } of packagesIn(document)) {
      const published = (time as Raw | undefined)?.[String(record.version)];
      const [first] = [license].flat();
      context.emit({ ...record, published, license: isObject(first) ? first.type : first });
    }
  });

export const fields: Adapter = (context) =>
  report((document) => {
    const asked = context.call.operands.slice(1);
    const wanted = ([key]: [string, unknown]) => asked.includes(key) || !IDENTITY.includes(key);
    for (const record of packagesIn(document)) {
      context.emit({ ...record, values: Object.fromEntries(Object.entries(record).filter(wanted)) });
    }
  });

const IDENTITY = ["name", "version"];

/** npm unwraps a lone field, after which a list of versions and a field that is a list look the same. */
export const withIdentity: Rewrite = (_call, args) => ({ args: [...args, ...IDENTITY] });
