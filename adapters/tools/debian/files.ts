import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Raw } from "../../types.js";

const DIVERSION = /^(?:(?<diverted>locally diverted|diverted by \S+)|package diverts others) to: (?<to>.*)$/s;

/** `dpkg --listfiles`: a blank line stands between packages, also for one that is not installed. */
export const parse: Adapter = (context) => {
  let index = 0;
  let file: Raw | undefined;
  const close = () => {
    if (file) context.emit(file);
    file = undefined;
  };
  const onLine = (line: string) => {
    const diversion = DIVERSION.exec(line)?.groups;
    if (file && diversion) {
      file[diversion.diverted ? "diverted_to" : "diverts_others_to"] = diversion.to;
      return;
    }
    close();
    if (line === "") index++;
    else if (line.startsWith("/")) file = { package: context.call.operands[index], path: line };
    else if (!line.includes(" does not contain any files")) throw new Mismatch("the line is no path");
  };
  return splitOn("\n", onLine, close);
};
