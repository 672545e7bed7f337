import { Mismatch } from "../../mismatch.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter } from "../../types.js";

/** For a question that git answers by its exit code alone. */
export const parse: Adapter = ({ emit }) =>
  wholeText((text, { code, failed }) => {
    if (text) throw new Mismatch("expected no output");
    if (!failed) emit({ answer: code === 0 });
  });
