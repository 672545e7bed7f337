import { NotForParsing } from "../../mismatch.js";
import type { Adapter, Call, Raw, Rewrite } from "../../types.js";
import { askedDetail, type Detail, diffFormat, readsContent, SILENT_FLAGS } from "./diff-detail.js";
import { DiffReader } from "./diff-reader.js";
import { pathRestorer } from "./relative.js";
import { splitBy } from "./split-by.js";

const IGNORING_FLAGS = ["-w", "-b", "-I", "--ignore-space-at-eol", "--ignore-cr-at-eol", "--ignore-blank-lines"];
const USUAL_DETAIL: Record<string, Detail> = {
  diff: { patch: true },
  "diff-tree": { names: true },
  "stash show": { stat: true },
};
/** A raw entry with no object on either side, as git writes when it compares two paths on disk. */
const ENTRY_ON_DISK = /^:\d{6} \d{6} 0+ 0+ [ADMT]/;
/** One chunk of counts makes thousands of records. If they all wait to be written, Node's heap grows by half. */
const SLICE_LENGTH = 8192;

/** `git diff`, `git diff-tree` and `git stash show`, with the flags that `rewrite` adds. */
export const parse: Adapter = async (context) => {
  const { call, emit, envelope } = context;
  const detail = diffDetail(call);
  const silent = call.has(...SILENT_FLAGS);
  const fromTop = await pathRestorer(context, detail);
  const sums = { additions: 0, deletions: 0 };
  const onFile = (file: Raw) => {
    sums.additions += Number(file.additions) || 0;
    sums.deletions += Number(file.deletions) || 0;
    emit(fromTop(silent ? { ...file, patch: undefined } : file));
  };
  const parser = splitBy(new DiffReader(onFile, detail));
  let mayBeOnDisk = !readsContent(detail) && call.operands.length === 2;
  return {
    async write(text) {
      if (mayBeOnDisk && ENTRY_ON_DISK.test(text)) throw new NotForParsing("git names only one of two files on disk");
      mayBeOnDisk = false;
      for (let at = 0; at < text.length; at += SLICE_LENGTH) {
        if (at > 0) await context.flush();
        parser.write(text.slice(at, at + SLICE_LENGTH));
      }
    },
    end(exit) {
      parser.end(exit);
      if (readsContent(detail)) envelope(sums);
    },
  };
};

export const rewrite: Rewrite = (call, args) => {
  const detail = diffDetail(call);
  return { args: [...diffFormat(detail), ...args], brief: detail.patch ? { text: true } : undefined };
};

/** The changed files in the whole output of a probe that was run with `diffFormat(detail)`. */
export function readDiff(text: string, detail: Detail = { stat: true }): Raw[] {
  const files: Raw[] = [];
  const parser = splitBy(new DiffReader((file) => files.push(file), detail));
  parser.write(text);
  parser.end({ code: 0, stderr: "", failed: false });
  return files;
}

function diffDetail(call: Call): Detail {
  // Where some changes are ignored, git's exit code is right only if it has made the patches.
  const silentDetail = call.has(...IGNORING_FLAGS) ? { patch: true } : { names: true };
  const detail = call.has(...SILENT_FLAGS) ? silentDetail : (askedDetail(call) ?? USUAL_DETAIL[call.command]);
  // Of two files on disk, only the counts name both.
  return call.has("--no-index") && !detail?.patch ? { ...detail, stat: true } : { ...detail };
}
