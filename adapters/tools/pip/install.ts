import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Raw } from "../../types.js";
import { nothingReported } from "./log.js";

const SATISFIED = /^Requirement already satisfied: (?<name>[\w.-]+).* \((?<version>[^() ]+)\)$/;
const REPLACED = /^ +Found existing installation: (\S+) (\S+)$/;
const INSTALLED = /^(?:Successfully installed|Would install) (.+)$/;
/** A build runs a package's own code, in a dry run too, and that may write to its source folder. */
const BUILDING = /^ *(?:Getting requirements to build|Preparing (?:editable )?metadata|Building wheel)/;

const canonical = (name: string) => name.toLowerCase().replace(/[-_.]+/g, "-");

/** The rest of the log is progress, and whatever a build prints. pip's JSON report does not say what it replaced. */
export const parse: Adapter = (context) => {
  const kept = new Map<string, Raw>();
  const previous = new Map<string, unknown>();
  let installed: string[] = [];
  let dryRun = context.call.has("--dry-run");
  let built = false;
  const line = (text: string) => {
    dryRun ||= text.startsWith("Would install ");
    built ||= BUILDING.test(text);
    const satisfied = SATISFIED.exec(text)?.groups;
    if (satisfied?.name) kept.set(canonical(satisfied.name), satisfied);
    const [, name, version] = REPLACED.exec(text) ?? [];
    if (name) previous.set(canonical(name), version);
    installed = INSTALLED.exec(text)?.[1]?.split(" ") ?? installed;
  };
  const end = ({ failed }: { failed: boolean }) => {
    if (failed) return;
    if (installed.length === 0 && kept.size === 0) throw nothingReported();
    for (const item of installed) {
      const [, spelled = item, version] = /^(.+)-(\d[^-]*)$/.exec(item) ?? [];
      const name = canonical(spelled);
      const before = previous.get(name) ?? kept.get(name)?.version;
      kept.delete(name);
      const action = !before ? "installed" : before === version ? "reinstalled" : "updated";
      context.emit({ name, action, version, previous_version: before });
    }
    for (const [name, { version }] of kept) context.emit({ name, action: "kept", version, previous_version: version });
    if (installed.length > 0 && !dryRun) context.envelope({ changed: true });
    else context.envelope({ changed: built ? null : false });
  };
  return splitLines({}, { line, end });
};
