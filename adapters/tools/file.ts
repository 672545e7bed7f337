import { Mismatch } from "../mismatch.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter } from "../types.js";

const FAILURE = /^(?:ERROR: |cannot (?:open|stat|read) `)/;

export const parse: Adapter = ({ call, emit }) => {
  const [type, encoding] = ["--mime-type", "--mime-encoding"].map((flag) => call.has("--mime", flag));
  let at = 0;
  let failure: string | undefined;
  const onLine = (line: string) => {
    const path = call.operands[at++];
    if (path === undefined) throw new Mismatch("expected one line for each file");
    if (FAILURE.test(line)) failure ??= line;
    else if (type && encoding) {
      const [, mime_type = line, charset] = /^(.*?); charset=(\S+)/s.exec(line) ?? [];
      emit({ path, mime_type, encoding: charset });
    } else emit({ path, [type ? "mime_type" : encoding ? "encoding" : "description"]: line });
  };
  return splitOn("\n", onLine, ({ failed }) => {
    // The error rules see only the end of a long output.
    if (!failed && failure) throw new Mismatch(failure);
    if (!failed && at < call.operands.length) throw new Mismatch("expected one line for each file");
  });
};
