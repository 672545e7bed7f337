import { dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Context } from "../../types.js";

type Package = Record<"name" | "architecture" | "version" | "status", string>;

const WORKING = /^(?:Preparing to unpack|Unpacking|Setting up|Removing|Purging configuration files for) /;
const ROUTINE =
  /^(?:\(Reading database|Selecting previously|Processing triggers|Reading (?:package|state)|Building dependency|Calculating upgrade|Solving dependencies|Get:\d|Fetched |Need to get|Do you want to continue)/;
/** apt's count of what it is about to do. A quiet apt leaves it out, and with it what it fetches and marks. */
const APT_SUMMARY = /^\d+ upgraded, |^ +Upgrading: \d+, /;
const FETCHED_OR_MARKED = /^Get:\d|^\S+ set to manually installed/;
const REINSTALLED = /^Unpacking ([^ :]+)\S* \((\S+)\) over \(\2\)/;
const PLANNED =
  /^(?<step>Inst|Conf|Remv|Purg) (?<name>[^ :]+)(?::(?<foreign>\S+))?(?: \[(?<previous>\S+)\])?(?: \((?<version>\S+) .*?\[(?<architecture>\S+)\]\))?/;
const STEPS: Record<string, string> = { Conf: "configured", Remv: "removed", Purg: "purged" };

/** Maintainer scripts print what they like, so the records come from dpkg's database before and after. */
export const parse: Adapter<"apt" | undefined> = async (context, tool) => {
  const where = tool === "apt" ? await aptDatabase(context) : flagWords(context, "--root", "--admindir");
  const before = await packages(context, where);
  const reinstalled = new Set<string | undefined>();
  const messages: string[] = [];
  let worked = false;
  let fetchedOrMarked = false;
  let reportsEverything = tool !== "apt";
  const line = (raw: string) => {
    const text = stripVTControlCharacters(raw);
    reinstalled.add(REINSTALLED.exec(text)?.[1]);
    fetchedOrMarked ||= FETCHED_OR_MARKED.test(text);
    reportsEverything ||= APT_SUMMARY.test(text);
    if (WORKING.test(text)) worked = true;
    else if (!ROUTINE.test(text)) messages.push(text);
  };
  const end = async ({ failed }: { failed: boolean }) => {
    // A call that gave up on the lock must not be credited with what its holder did.
    const after = failed && !worked ? before : await packages(context, where);
    let changed = worked || fetchedOrMarked;
    for (const key of new Set([...after.keys(), ...before.keys()])) {
      const [old, now] = [before.get(key), after.get(key)];
      const { name, architecture } = (now ?? old) as Package;
      const action = actionOf(old, now) ?? (reinstalled.has(name) ? "reinstalled" : undefined);
      if (!action) continue;
      changed = true;
      const version = isPresent(now) ? now?.version : undefined;
      context.emit({
        name,
        architecture,
        action,
        version,
        previous: old?.version,
        status: now?.status ?? "not-installed",
      });
    }
    context.envelope({ changed: changed || (reportsEverything ? false : null), messages: messages.join("\n") });
  };
  return splitLines({}, { line, end });
};

/** What apt's `--simulate` says that it would do. */
export const simulated: Adapter = (context) => {
  const unpacked = new Set<string>();
  const messages: string[] = [];
  const line = (text: string) => {
    const plan = PLANNED.exec(text)?.groups;
    if (!plan) return void (ROUTINE.test(text) || messages.push(text));
    const { step = "", name, foreign, previous, version, architecture = foreign } = plan;
    const key = `${name}:${foreign}`;
    if (step === "Conf" && unpacked.has(key)) return;
    unpacked.add(key);
    const action = STEPS[step] ?? (!previous ? "installed" : previous === version ? "reinstalled" : "updated");
    context.emit({ name, architecture, action, version, previous });
  };
  return splitLines({}, { line, end: () => context.envelope({ messages: messages.join("\n") }) });
};

const isPresent = (found?: Package) => found !== undefined && found.status !== "config-files";

function actionOf(old?: Package, now?: Package): string | undefined {
  if (!now) return "purged";
  if (!isPresent(now)) return isPresent(old) ? "removed" : undefined;
  if (!old || !isPresent(old)) return "installed";
  if (old.version !== now.version) return "updated";
  if (old.status === now.status) return undefined;
  return now.status === "installed" ? "configured" : "deconfigured";
}

const COLUMNS = ["Package", "Architecture", "Version", "db:Status-Status"];

async function packages({ probe }: Context, where: string[]): Promise<Map<string, Package>> {
  const format = `${COLUMNS.map((column) => `\${${column}}`).join(" ")}\\n`;
  const { stdout } = await probe([...where, "--show", "--showformat", format], { program: "dpkg-query" });
  const found = new Map<string, Package>();
  for (const row of stdout.split("\n")) {
    const [name = "", architecture = "", version = "", status] = row.split(" ");
    if (status && status !== "not-installed")
      found.set(`${name}:${architecture}`, { name, architecture, version, status });
  }
  return found;
}

async function aptDatabase({ call, probe }: Context): Promise<string[]> {
  const settings = ["-c", "-o"].flatMap((flag) => call.values(flag).flatMap((value) => [flag, value]));
  const { stdout } = await probe([...settings, "shell", "path", "Dir::State::status/f"], { program: "apt-config" });
  const path = /^path='(.*)'$/m.exec(stdout)?.[1]?.replaceAll("'\\''", "'");
  return path ? [`--admindir=${dirname(path)}`] : [];
}

const flagWords = ({ call }: Context, ...flags: string[]): string[] =>
  call.tokens.filter(({ spellings }) => flags.includes(spellings[0] as string)).flatMap(({ words }) => words);
