import { Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { wholeText } from "./split.js";

/** For a question that the tool answers by its exit code alone. An exit that counts as an error is no answer. */
export const exit: Adapter = ({ emit }) =>
  wholeText((text, { code, failed }) => {
    if (text) throw new Mismatch("expected no output");
    if (!failed) emit({ code, success: code === 0 });
  });
