import { Mismatch } from "../mismatch.js";
import { splitOn } from "../split.js";
import type { Adapter } from "../types.js";

export const parse: Adapter = ({ call, emit }) => {
  const project = call.has("-p") ? String.raw` *(?<project>\d+) ` : "";
  const generation = call.has("-v") ? String.raw`(?<generation>\d+) +` : "";
  const row = new RegExp(`^${project}${generation}(?=[A-Za-z]*-)(?<letters>[-A-Za-z]{16,}) (?<text>.+)$`, "s");
  // Names are not quoted, so a row goes on until the next one begins.
  let open: Record<string, string> | undefined;

  const close = () => {
    if (!open) return;
    const { letters = "", text = "", ...numbers } = open;
    const flags = letters.replaceAll("-", "");
    emit({ path: call.has("-R") ? withoutHeading(text) : text, flags, attributes: [...flags], ...numbers });
  };
  const onLine = (line: string) => {
    const found = row.exec(line)?.groups;
    if (found) {
      close();
      open = found;
    } else if (open) open.text += `\n${line}`;
    else if (!call.has("-R")) throw new Mismatch("expected attributes and a path");
  };
  return splitOn("\n", onLine, close);
};

/** With -R, a folder's row is followed by a blank line and its path again, and its last entry by a blank line. */
function withoutHeading(text: string): string {
  const body = text.replace(/\n+$/, "");
  const path = body.slice(0, (body.length - "\n\n:".length) / 2);
  return body === `${path}\n\n${path}:` ? path : body;
}
