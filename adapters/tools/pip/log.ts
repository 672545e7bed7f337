import { Mismatch } from "../../mismatch.js";
import { lines } from "../../parsers/lines.js";
import type { Adapter, Raw, Rewrite } from "../../types.js";

/** What pip takes for "on" in a variable. It also takes a count. */
const SWITCHED_ON = /^(?:y|yes|t|true|on)$/i;

/** Undoes PIP_QUIET with as many `--verbose` flags. Changing the variable would change it for build scripts too. */
export const rewrite: Rewrite = (call, args, { PIP_QUIET = "" }) => {
  if (call.has("--isolated")) return undefined;
  const levels = SWITCHED_ON.test(PIP_QUIET) ? 1 : Number(/^\d$/.exec(PIP_QUIET)?.[0] ?? 0);
  return { args: [...Array<string>(levels).fill("--verbose"), ...args] };
};

/** A configuration file can silence pip. Its silence must not be read as "nothing was done". */
export const nothingReported = () => new Mismatch("pip did not report what it did");

/** The files that `download` and `wheel` report. The manifest's rules set `new` on those that were written. */
export const files: Adapter<Parameters<typeof lines>[1]> = async (context, rules) => {
  const reported: Raw[] = [];
  const emit = (file: Raw) => {
    reported.push(file);
    context.emit(file);
  };
  const parser = await lines({ ...context, emit }, rules);
  return {
    write: parser.write,
    async end(exit) {
      await parser.end(exit);
      if (reported.some((file) => file.new)) context.envelope({ changed: true });
      else if (exit.failed) return;
      else if (reported.length > 0) context.envelope({ changed: false });
      else throw nothingReported();
    },
  };
};
