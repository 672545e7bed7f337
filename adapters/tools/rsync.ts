import { toBytes, toText } from "../bytes.js";
import { unescapeBackslashes } from "../convert/escapes.js";
import { Mismatch } from "../mismatch.js";
import { Backlog } from "../parsers/backlog.js";
import { assignFound, matchRules } from "../parsers/rules.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Context, Raw, Rewrite } from "../types.js";

/** A name never holds two slashes in a row, so they part it from a link's target. */
const RULES = [
  String.raw`(?<update>[<>ch.])(?<type>[fdLDS])(?<changes>.{9}) (?<size_bytes>\d+) \d+ (?<path>.*?)//(?: [-=]> (?<link_target>.*))?`,
  { match: String.raw`\*deleting +\d+ \d+ (?<path>.*?)//`, set: { action: "deleted" } },
  { match: "sender removed (?<path>.*)", set: { action: "source_removed" } },
  { match: 'skipping non-regular file "(?<path>.*)"', set: { action: "skipped" } },
  {
    match: "(?:skipping directory|cannot delete non-empty directory:) (?<path>.*)",
    set: { action: "skipped", type: "d" },
  },
  { match: String.raw`created (?:directory|\d+ director(?:y|ies) for) (?<created_directory>.*)`, as: "envelope" },
  { match: String.raw`Number of files: (?<file_count>\d+).*`, as: "envelope" },
  { match: String.raw`Total file size: (?<total_bytes>\d+) bytes`, as: "envelope" },
  { match: String.raw`Total transferred file size: (?<transferred_bytes>\d+) bytes`, as: "envelope" },
  String.raw`(?:Number of|Literal data:|Matched data:|File list|Total bytes|sent \d+ bytes|total size is|IO error encountered|ignoring unsafe symlink) .*|`,
] as const;
const ATTRIBUTES = ["checksum", "size", "time", "permissions", "owner", "group", "access_time", "acl", "xattrs"];
const LISTED = String.raw`(?<type>.)(?<permissions>\S{9}) +(?<size_bytes>\d+) (?<modified>\S+ \S+) (?<path>.*)`;
const NOT_WRITTEN =
  /^rsync: (?:\[\w+\] )?(?:recv_generator: )?(mkstemp|mkdir|mknod|symlink|link|open|rename|write failed on) "(.*?)"/;
const TEMPORARY = /\/\.([^/]+)\.\w{6}$/;
const ARROW = " -> ";
/** rsync goes through all its files in spite of these. Any other failure stops it midway. */
const RAN_TO_THE_END = [0, 23, 24, 25];

/** What `--out-format='%i %l %b %n//%L' --stats` tells, less what stderr then takes back. */
export const parse: Adapter = (context) => {
  const { call, emit, envelope } = context;
  const reported = new Backlog<Raw>();
  const failures: Failure[] = [];
  let madeFolder = false;
  /** The statistics come last on stdout, and are missing if a setting has made rsync quiet. */
  let sawStatistics = false;
  let stray: unknown;

  const readLine = matchRules([...RULES], (rule, values) => {
    for (const key of ["path", "link_target", "created_directory"]) values[key] &&= decode(values[key] as string);
    madeFolder ||= values.created_directory !== undefined;
    if (rule.as) return envelope(assignFound({}, values));
    if (values.path === undefined) return;
    const type = /\/$/.test(values.path as string) ? "d" : undefined;
    reported.push(values.update ? readItem(values) : { type, ...values });
  });
  const onLine = (line: string) => {
    const [, verb, name] = NOT_WRITTEN.exec(line) ?? [];
    if (name !== undefined) failures.push({ paths: possiblePaths(name), fatal: verb === "write failed on" });
    if (sawStatistics) return;
    sawStatistics = line.startsWith("total size is ");
    try {
      readLine(line);
    } catch (error) {
      // After a failure this may be a message, since nothing then marks where stdout ends and stderr begins.
      stray ??= error;
    }
  };
  const lines = splitOn("\n", onLine, async ({ code, failed }) => {
    if (!failed && stray) throw stray;
    if (!failed && !sawStatistics) throw new Mismatch("rsync did not report what it did");
    const isFatal = await findFailures(context, reported, failures);
    // The sender runs ahead of the receiver. After a stop, only the files before the one that caused it have arrived.
    let arrived = RAN_TO_THE_END.includes(code) || [...isFatal.values()].includes(true);
    let changed = madeFolder;
    await reported.replay(context, (record) => {
      const fatal = isFatal.get(pathOf(record));
      if (fatal) arrived = false;
      if (fatal !== undefined || (!arrived && (record.update === ">" || record.update === "<"))) return;
      changed ||= record.action !== "skipped";
      emit(record);
    });
    // rsync does not report the links that it makes to unchanged files.
    envelope({ changed: changed || (failed || call.has("--link-dest") ? null : false) });
  });
  return { ...lines, close: reported.close };
};

interface Failure {
  /** What the file's path within the transfer may be, the longest first. */
  paths: string[];
  /** Whether rsync stopped there. */
  fatal: boolean;
}

/** The receiver names a file by its whole path, or by that of its temporary copy. */
function possiblePaths(name: string): string[] {
  const parts = decode(name).replace(TEMPORARY, "/$1").split("/");
  return parts.map((_part, at) => parts.slice(at).join("/"));
}

const pathOf = ({ path }: Raw) => (path as string).replace(/\/$/, "");

/** The reported paths that the receiver could not write, each with whether rsync stopped there. */
async function findFailures(context: Context, reported: Backlog<Raw>, failures: Failure[]) {
  const isFatal = new Map<string, boolean>();
  if (failures.length === 0) return isFatal;
  const possible = new Set(failures.flatMap(({ paths }) => paths));
  const found = new Set<string>();
  await reported.replay(context, (record) => {
    if (possible.has(pathOf(record))) found.add(pathOf(record));
  });
  for (const { paths, fatal } of failures) {
    const path = paths.find((each) => found.has(each));
    if (path !== undefined) isFatal.set(path, fatal);
  }
  return isFatal;
}

function readItem(values: Raw): Raw {
  const letters = values.changes as string;
  const created = letters.startsWith("+");
  const changes = created ? [] : ATTRIBUTES.filter((_name, at) => /[a-zA-Z]/.test(letters[at] as string));
  return { ...values, changes, action: created ? "created" : values.update === "." ? "attributes_set" : "updated" };
}

/** Local times are ambiguous when the clocks go back. But a remote shell must get the caller's own time zone. */
export const inUtc: Rewrite = ({ operands }) =>
  operands.some((operand) => /^[^/]*:/.test(operand)) ? undefined : { env: { TZ: "UTC0" } };

/** The lines of `rsync --list-only`. A link's size is the length of its target, which tells where its name ends. */
export const list: Adapter = ({ emit, env }) =>
  splitOn(
    "\n",
    matchRules([LISTED, "skipping directory .*"], (_rule, values) => {
      if (values.path === undefined) return;
      values.modified = String(values.modified).replaceAll("/", "-").replace(" ", "T") + (env.TZ === "UTC0" ? "Z" : "");
      const text = decode(values.path as string);
      const bytes = toBytes(text);
      const arrow = bytes.length - Number(values.size_bytes) - ARROW.length;
      const linked = values.type === "l" && arrow > 0 && bytes.indexOf(ARROW, arrow) === arrow;
      if (!linked) return emit({ ...values, path: text });
      const [path, link_target] = [bytes.subarray(0, arrow), bytes.subarray(arrow + ARROW.length)].map(toText);
      emit({ ...values, path, link_target });
    }),
  );

/** rsync writes a byte as `\#012`, and leaves every other backslash as it is. */
const decode = (name: string): string =>
  name.includes("\\#")
    ? unescapeBackslashes(name.replace(/\\(#(?=[0-3][0-7]{2}))?/g, (_all, byte) => (byte ? "\\" : "\\\\")))
    : name;
