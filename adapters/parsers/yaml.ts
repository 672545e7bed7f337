import { Mismatch } from "../mismatch.js";
import type { Adapter } from "../types.js";
import { wholeText } from "./split.js";
import { recordFinder, type TreeOptions } from "./tree.js";

/** One or more YAML documents. Every scalar but null is read as text, so that a version `1.10` keeps its zero. */
export const yaml: Adapter<TreeOptions> = async (context, options) => {
  const { parseAllDocuments } = await import("yaml");
  const { document } = recordFinder(context, options);
  return wholeText((text) => {
    for (const parsed of parseAllDocuments(text, {
      schema: "failsafe",
      customTags: ["null"],
      merge: true,
      logLevel: "error",
    })) {
      const [fault] = parsed.errors;
      if (fault) throw new Mismatch(`not valid YAML: ${fault.message.split("\n")[0]}`, "yaml");
      document(parsed.toJS());
    }
  });
};
