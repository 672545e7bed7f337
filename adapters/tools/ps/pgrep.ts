import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../split.js";
import type { Adapter } from "../../types.js";
import { exactText, type Shown } from "./proc.js";

export const parse: Adapter = (context) => {
  const full = context.call.has("--list-full");
  const shown: Shown[] = [];
  return splitOn(
    "\n",
    (line) => {
      const [, id, text] = /^(\d+) (.*)$/s.exec(line) ?? [];
      if (id === undefined) throw new Mismatch("the line is not a process", "PID NAME");
      // Beside a command pgrep prints no name; an empty one agrees with whatever the kernel has.
      shown.push(full ? { id, name: "", command: text } : { id, name: text });
    },
    async () => {
      const exact = await exactText(context, shown);
      for (const [index, { id }] of shown.entries()) context.emit({ pid: id, ...exact[index] });
    },
  );
};
