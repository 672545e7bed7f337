import { unescapeBackslashes } from "../convert/escapes.js";
import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Call, Rewrite } from "../types.js";

const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`;
const HEADING = new RegExp(`^${QUOTED}:$`, "s");
// --author repeats the owner after the group, which shows where each ends even if both hold spaces.
const ENTRY = new RegExp(
  String.raw`^ *(?:(\d+)|\?) +(?:(\d+)|\?) (\S)(\S{9,10}) +(?:(\d+)|\?) +(\S.*?) +(\S.*?) +\6 +` +
    String.raw`(?:(\d+)|(\d+), +(\d+)|\?) +(?:(\d{4}-\S+Z)|[-\d?]\S*) ${QUOTED}(?: -> ${QUOTED})?$`,
  "s",
);

const LONG = ["-l", "-g", "-o", "-n", "--full-time"];
const TIMES = ["-u", "-c", "--time"];

export const parse: Adapter = ({ call, emit, envelope }) => {
  envelope({ time_kind: timeKind(call) });
  let directory: string | undefined;
  let prefix = "";
  const enter = (folder: string) => {
    directory = folder;
    prefix = folder.endsWith("/") ? folder : `${folder}/`;
  };
  return splitOn("\n", (line) => {
    const found = ENTRY.exec(line);
    if (!found) {
      const heading = HEADING.exec(line)?.[1];
      if (heading !== undefined) return enter(unescapeBackslashes(heading));
      // A lone folder has no heading, and only its total tells it from a file.
      if (/^total \d+$/.test(line)) return enter(directory ?? call.operands[0] ?? ".");
      if (line === "") return;
      throw new Mismatch("expected an entry of a long listing");
    }
    const name = unescapeBackslashes(found[12] as string);
    const examined = found[5] !== undefined;
    emit({
      name,
      directory,
      path: prefix + name,
      type: found[3],
      size_bytes: found[8],
      allocated_bytes: found[2],
      permissions: examined ? found[4] : undefined,
      owner: examined ? found[6] : undefined,
      group: examined ? found[7] : undefined,
      time: found[11],
      link_target: found[13] && unescapeBackslashes(found[13]),
      hard_links: found[5],
      inode: found[1],
      device: found[9] && `${found[9]}:${found[10]}`,
    });
  });
};

/** A long listing has defaults of its own. A call that did not ask for one keeps those of a short listing. */
export const rewrite: Rewrite = (call, args) => {
  if (lastOf(call, [...LONG, "-C", "-x", "-m"])?.spellings.some((spelling) => LONG.includes(spelling))) return;
  const followsLinks = !call.has("-d") && !classifies(call);
  // These come first, so that the caller's own flags override them.
  const defaults = [
    ...(followsLinks ? ["--dereference-command-line-symlink-to-dir"] : []),
    ...(call.has(...TIMES) ? ["-t"] : []),
  ];
  return { args: [...defaults, ...args] };
};

const lastOf = (call: Call, spellings: string[]) =>
  call.tokens.findLast((token) => token.spellings.some((spelling) => spellings.includes(spelling)));

function classifies(call: Call): boolean {
  const style = lastOf(call, ["-F", "--classify", "--indicator-style", "-p", "--file-type"]);
  if (style?.spellings.includes("--indicator-style")) return style.value?.startsWith("c") === true;
  if (style?.spellings.includes("--classify")) return /^(al|y|f|$)/.test(style.value ?? "");
  return style?.spellings.includes("-F") === true;
}

function timeKind(call: Call): string {
  const token = lastOf(call, TIMES);
  const word = token?.value ?? token?.spellings[0] ?? "";
  if (/^(-u|a|u)/.test(word)) return "accessed";
  if (/^(-c|ct|s)/.test(word)) return "changed";
  return /^(b|cr)/.test(word) ? "created" : "modified";
}
