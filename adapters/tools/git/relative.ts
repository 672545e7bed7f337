import type { Context, Raw } from "../../types.js";
import type { Detail } from "./diff-detail.js";

const PATCH_HEADER = /^diff --(?:git|cc|combined) .*\n(?:(?!@@|diff ).*\n)*/gm;
const BEFORE_A_PATH = / "?[ab]\/|^(?:diff --(?:cc|combined)|(?:rename|copy) (?:from|to)) "?/gm;

/**
 * With the setting diff.relative, git compares only the current folder and cuts that folder off every path. The choice
 * of files is the user's, so the setting stays on, and the function given here puts the folder back into a record.
 */
export async function pathRestorer(context: Context, detail?: Detail): Promise<(file: Raw) => Raw> {
  const folder = detail && (await folderCutOff(context));
  return folder ? (file) => inFolder(folder, file) : (file) => file;
}

async function folderCutOff({ call, probe }: Context): Promise<string> {
  if (call.command === "diff-tree" || call.has("--relative", "--no-relative", "--no-index")) return "";
  const setting = await probe(["config", "--bool", "diff.relative"]);
  if (setting.stdout !== "true\n") return "";
  return (await probe(["rev-parse", "--show-prefix"])).stdout.slice(0, -1);
}

function inFolder(folder: string, file: Raw): Raw {
  const { path, original_path, patch } = file as Record<string, string | undefined>;
  const restoreHeader = (header: string) =>
    header.replace(BEFORE_A_PATH, (before: string, at: number) => {
      const isNext = (name?: string) => name !== undefined && header.startsWith(name, at + before.length);
      return before.includes('"') || isNext(path) || isNext(original_path) ? before + folder : before;
    });
  return {
    ...file,
    path: folder + path,
    original_path: original_path && folder + original_path,
    patch: patch?.replace(PATCH_HEADER, restoreHeader),
  };
}
