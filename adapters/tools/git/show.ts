import { Mismatch, NotForParsing } from "../../mismatch.js";
import type { Call, Context, Parser, Raw } from "../../types.js";
import { zonedTime } from "./dates.js";

const ALL_TAGS_FLAGS = ["--tags", "--all", "--glob"];
const RANGE = /\.\.(?!\/)/;
const TAG_OBJECT = /^tag (.*)\ntagger .*> (\d+) (\S+)$/gm;

/** Whether `git show` was given objects one by one. With a range or a count it walks history, as `git log` does. */
export function mayNameTags(call: Call): boolean {
  const walks = call.has("--max-count") || call.operands.some((operand) => RANGE.test(operand));
  return !walks && (call.operands.length > 0 || call.has(...ALL_TAGS_FLAGS));
}

/**
 * Among several objects, a later one may not fit a record: a blob, or a second tag of a commit that git has shown. The
 * call can be run again unparsed only while there is no record, so the commits are held to the end.
 */
export function readObjects(context: Context, readCommits: (emit: Context["emit"]) => Parser): Parser {
  const commits: Raw[] = [];
  const parser = readCommits((commit) => commits.push(commit));
  return {
    write: (text) => orGiveUp(() => parser.write(text)),
    async end(exit) {
      orGiveUp(() => parser.end(exit));
      const tags = commits.flatMap(({ tag }) => (tag ? [tag as Raw] : []));
      if (tags.length > 0) await addDates(context, tags);
      for (const commit of commits) context.emit(commit);
    },
  };
}

function orGiveUp(read: () => unknown): void {
  try {
    read();
  } catch (error) {
    throw error instanceof Mismatch ? new NotForParsing(error.message) : error;
  }
}

/** Under a custom format git leaves out a tag's date, so it is read from the tag objects. */
async function addDates({ call, probe }: Context, tags: Raw[]): Promise<void> {
  const names = call.has(...ALL_TAGS_FLAGS) ? tags.map(({ name }) => `refs/tags/${name}`) : call.operands;
  const { stdout } = await probe(["cat-file", "--batch"], { input: names.map((name) => `${name}^{tag}\n`).join("") });
  const dates = new Map<unknown, string | undefined>();
  for (const [, name, seconds = "", zone = ""] of stdout.matchAll(TAG_OBJECT))
    dates.set(name, zonedTime(seconds, zone));
  for (const tag of tags) tag.date = dates.get(tag.name);
}
