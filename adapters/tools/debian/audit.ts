import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter } from "../../types.js";

/** `dpkg --audit`: a paragraph on a problem, then the packages that have it, indented. */
export const parse: Adapter = (context) => {
  let paragraph: string[] = [];
  return splitLines(
    {},
    {
      line(text) {
        if (!text.startsWith(" ")) paragraph.push(text);
        else context.emit({ name: text.split(" ")[1], problem: paragraph.join(" ").replace(/:$/, "") });
      },
      blank() {
        paragraph = [];
      },
    },
  );
};
