import { toBytes, toText } from "../bytes.js";
import { unescapeBackslashes } from "../convert/escapes.js";
import { assignFound, matchRules } from "../parsers/rules.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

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
  /^rsync: (?:\[\w+\] )?(?:recv_generator: )?(?:mkstemp|mkdir|mknod|symlink|link|open|rename|write failed on) "(.*?)"/gm;
const TEMPORARY = /\/\.([^/]+)\.\w{6}$/;
const ARROW = " -> ";

/** What `--out-format='%i %l %b %n//%L' --stats` tells. */
export const parse: Adapter = ({ emit, envelope }) => {
  const records: Raw[] = [];
  let madeFolder = false;
  const onLine = matchRules([...RULES], (rule, values) => {
    for (const key of ["path", "link_target", "created_directory"]) values[key] &&= decode(values[key] as string);
    madeFolder ||= values.created_directory !== undefined;
    if (rule.as) return envelope(assignFound({}, values));
    if (values.path === undefined) return;
    const record = values.update
      ? readItem(values)
      : { type: /\/$/.test(values.path as string) ? "d" : undefined, ...values };
    records.push(record);
  });
  return splitOn("\n", onLine, ({ failed, stderr }) => {
    const done = failed ? withoutFailures(records, stderr) : records;
    for (const record of done) emit(record);
    const changed = madeFolder || done.some(({ action }) => action !== "skipped");
    envelope({ changed: failed && !changed ? undefined : changed });
  });
};

/** The sender reports a file that the receiver then cannot write, and the receiver names it by its whole path. */
function withoutFailures(records: Raw[], stderr: string): Raw[] {
  const byPath = new Map(records.map((record) => [(record.path as string).replace(/\/$/, ""), record]));
  const failures = new Set<Raw | undefined>();
  for (const [, name = ""] of stderr.matchAll(NOT_WRITTEN)) {
    const parts = decode(name).replace(TEMPORARY, "/$1").split("/");
    failures.add(parts.map((_part, at) => byPath.get(parts.slice(at).join("/"))).find(Boolean));
  }
  return records.filter((record) => !failures.has(record));
}

function readItem(values: Raw): Raw {
  const letters = values.changes as string;
  const created = letters.startsWith("+");
  const changes = created ? [] : ATTRIBUTES.filter((_name, at) => /[a-zA-Z]/.test(letters[at] as string));
  return { ...values, changes, action: created ? "created" : values.update === "." ? "attributes_set" : "updated" };
}

/** The lines of `rsync --list-only`. A link's size is the length of its target, which tells where its name ends. */
export const list: Adapter = ({ emit }) =>
  splitOn(
    "\n",
    matchRules([LISTED, "skipping directory .*"], (_rule, values) => {
      if (values.path === undefined) return;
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
