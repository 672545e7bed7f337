import { toText } from "../bytes.js";
import { Mismatch } from "../mismatch.js";
import { splitLines } from "../parsers/split-lines.js";
import type { Adapter, Raw } from "../types.js";

type Section = "answer" | "authority" | "additional";

const RECORD = /^(?<name>\S+)\s+(?<ttl>\d+)\s+(?<class>\S+)\s+(?<type>\S+)\s*(?<data>.*)$/;
const FACTS = [
  /^;; ->>HEADER<<- opcode: \w+, status: (?<status>[^,]+),/,
  /^;; flags:(?<flags>[^;]*);/,
  /^;(?<name>[^\s;]\S*)\s+\S+\s+(?<type>\S+)$/,
  /^;; Query time: (?<query_time_ms>\d+) msec/,
  /^;; SERVER: (?<server>[^#]+)#(?<port>\d+)/,
];

/** One record for each response. A zone transfer has no header, and ends with its size. */
export const parse: Adapter = (context) => {
  let response: (Raw & Record<Section, Raw[]>) | undefined;
  let section: Section = "answer";
  const open = () => (response ??= { answer: [], authority: [], additional: [] });
  const close = () => {
    if (response) context.emit(response);
    response = undefined;
    section = "answer";
  };
  const line = (text: string) => {
    if (!text.startsWith(";")) {
      const record = RECORD.exec(text)?.groups;
      if (!record) throw new Mismatch("the line is no resource record", RECORD.source);
      open()[section].push({ ...record, text: record.type === "TXT" ? joinStrings(record.data ?? "") : undefined });
      return;
    }
    if (/^;; (?:Got answer|MSG SIZE|XFR size)/.test(text)) return close();
    const heading = /^;; (ANSWER|AUTHORITY|ADDITIONAL) SECTION:/.exec(text)?.[1];
    if (heading) section = heading.toLowerCase() as Section;
    for (const fact of FACTS) {
      const found = fact.exec(text);
      if (found) Object.assign(open(), found.groups);
    }
  };
  return splitLines({}, { line, end: close });
};

/** A TXT record is quoted strings, in which `\DDD` is a byte in decimal. */
function joinStrings(data: string): string {
  const escaped = [...data.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map((match) => match[1]).join("");
  const bytes = escaped.replace(/\\(?:(\d{3})|(.))/g, (_all, code, char) => char ?? String.fromCharCode(Number(code)));
  return toText(Buffer.from(bytes, "latin1"));
}
