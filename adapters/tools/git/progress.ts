import { readFileSync } from "node:fs";
import { attempt } from "../../../src/support/attempt.js";
import { toBytes, toText } from "../../bytes.js";
import type { Context, Raw } from "../../types.js";
import { operationIn } from "./in-progress.js";

/** As many steps as `git status` shows on either side of where a rebase stands. */
const STEPS_SHOWN = 2;
const STEP = /^[a-z]/;
const FULL_HASH = /(?<=^\S+ (?:-[cC] )?)[\da-f]{40,64}\b/;
const PICKED_REFS: Record<string, string> = { "cherry-pick": "CHERRY_PICK_HEAD", revert: "REVERT_HEAD" };

type Read = (file: string) => string | undefined;

/** The operation in progress and how far it has come, which only the prose of `git status` tells. */
export async function readProgress(context: Context, folder: string): Promise<Raw> {
  const operation = await operationIn(context, folder);
  if (operation === null) return {};
  if (operation === "merge") return { operation };
  const read: Read = (file) => attempt(() => toText(readFileSync(toBytes(`${folder}/${file}`))).trimEnd());
  const progress = await context.look("progress", () => progressOf(operation, read));
  const picked = PICKED_REFS[operation];
  const commit = picked && (await shortHash(context, picked));
  const onto = progress.onto && (await shortHash(context, progress.onto));
  const shorten = (steps?: string[]) => steps && Promise.all(steps.map((step) => withShortHash(context, step)));
  const [last_steps, next_steps] = await Promise.all([shorten(progress.last_steps), shorten(progress.next_steps)]);
  return { operation, progress: { ...progress, commit, onto, last_steps, next_steps } };
}

interface Progress {
  branch?: string;
  onto?: string;
  steps_done?: number;
  steps_left?: number;
  last_steps?: string[];
  next_steps?: string[];
}

function progressOf(operation: string, read: Read): Progress {
  if (operation === "bisect") return { branch: read("BISECT_START") };
  if (operation !== "rebase" && operation !== "am") return {};
  const inRebase = (file: string) => read(`rebase-merge/${file}`) ?? read(`rebase-apply/${file}`);
  const target = { branch: inRebase("head-name")?.match(/^refs\/heads\/(.*)/)?.[1], onto: inRebase("onto") };
  const [current, last] = [read("rebase-apply/next"), read("rebase-apply/last")];
  if (current && last) return { ...target, steps_done: Number(current), steps_left: Number(last) - Number(current) };
  const steps = (file: string) => (inRebase(file) ?? "").split("\n").filter((line) => STEP.test(line));
  const [done, left] = [steps("done"), steps("git-rebase-todo")];
  return {
    ...target,
    steps_done: done.length,
    steps_left: left.length,
    last_steps: done.slice(-STEPS_SHOWN),
    next_steps: left.slice(0, STEPS_SHOWN),
  };
}

async function shortHash({ probe }: Context, revision: string): Promise<string | undefined> {
  const { stdout } = await probe(["-c", "core.abbrev=auto", "rev-parse", "--quiet", "--verify", "--short", revision]);
  return stdout.trim() || undefined;
}

async function withShortHash(context: Context, step: string): Promise<string> {
  const [hash] = FULL_HASH.exec(step) ?? [];
  return hash ? step.replace(hash, (await shortHash(context, hash)) ?? hash) : step;
}
