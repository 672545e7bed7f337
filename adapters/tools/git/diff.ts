import type { Adapter, Call, Raw, Rewrite } from "../../types.js";
import { type Detail, DiffReader } from "./diff-reader.js";
import { splitBy } from "./split-by.js";

const STAT_FLAGS = ["--stat", "--numstat", "--shortstat", "--compact-summary", "--summary"];
const PATCH_FLAGS = ["--patch", "--unified"];
const SILENT_FLAGS = ["--quiet", "--no-patch"];
const IGNORING_FLAGS = ["-w", "-b", "-I", "--ignore-space-at-eol", "--ignore-cr-at-eol", "--ignore-blank-lines"];

/** `git diff` and its like, with the flags that `rewrite` adds. */
export const parse: Adapter = ({ call, emit, envelope }) => {
  const silent = call.has(...SILENT_FLAGS);
  const sums = { additions: 0, deletions: 0 };
  const onFile = (file: Raw) => {
    sums.additions += Number(file.additions) || 0;
    sums.deletions += Number(file.deletions) || 0;
    emit(silent ? { ...file, patch: undefined } : file);
  };
  const parser = splitBy(new DiffReader(onFile, diffDetail(call)));
  return {
    write: parser.write,
    end(exit) {
      parser.end(exit);
      envelope(sums);
    },
  };
};

export const rewrite: Rewrite = (call, args) => ({ args: [...diffFormat(diffDetail(call)), ...args] });

/** The flags that make git write what a DiffReader reads. With --raw, git would leave out the patch of a conflict. */
export function diffFormat({ patch }: Detail = {}): string[] {
  const patchFlags = ["--patch", "--src-prefix=a/", "--dst-prefix=b/", "--submodule=short"];
  return ["-z", "--no-color", "--no-ext-diff", "--numstat", ...(patch ? patchFlags : ["--raw"])];
}

/** The changed files in the whole output of a probe that was run with `diffFormat(detail)`. */
export function readDiff(text: string, detail: Detail = { stat: true }): Raw[] {
  const files: Raw[] = [];
  const parser = splitBy(new DiffReader((file) => files.push(file), detail));
  parser.write(text);
  parser.end({ code: 0, stderr: "", failed: false });
  return files;
}

/** What the caller's flags ask to see of each file, if anything. */
export function askedDetail(call: Call): Detail | undefined {
  if (call.has("--name-only", "--name-status")) return { names: true };
  const patch = call.has(...PATCH_FLAGS) && !call.has(...SILENT_FLAGS);
  const detail = { patch, stat: call.has(...STAT_FLAGS), names: call.has("--raw") };
  return Object.values(detail).includes(true) ? detail : undefined;
}

function diffDetail(call: Call): Detail {
  if (!call.has(...SILENT_FLAGS)) return askedDetail(call) ?? { [call.command === "diff" ? "patch" : "names"]: true };
  // Where some changes are ignored, git's exit code is right only if it has made the patches.
  return call.has(...IGNORING_FLAGS) ? { patch: true } : { stat: true };
}
