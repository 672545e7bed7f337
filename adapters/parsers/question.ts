import type { Condition } from "../format.js";
import { Mismatch } from "../mismatch.js";
import type { Adapter, Call, Context, Probe, Raw } from "../types.js";
import { adapters } from "./index.js";

/** A question that is asked before and after a command, and how its answers are compared. */
export interface Watch {
  ask: string[];
  program?: string;
  env?: Record<string, string | null>;
  when?: Condition;
  /** The failure of the question which means that there is nothing to list. */
  absent?: { exit?: number | number[]; stderr?: string };
  parser?: { type: string };
  key?: string | string[];
  compare?: string | string[];
}

/** Gives the records that answer a watch's question, or nothing if the answer is that the thing is `absent`. */
export type Ask = (context: Context, watch: Watch) => Promise<Raw[] | undefined>;

/** Asks the questions of one moment. Several watches that have the same question share one process. */
export function asker(): Ask {
  const answers = new Map<string, Promise<Probe>>();
  return async (context, watch) => {
    const { program, absent } = watch;
    const args = watch.ask.flatMap((word) => fillIn(word, context.call));
    const env = Object.fromEntries(Object.entries(watch.env ?? {}).map(([name, value]) => [name, value ?? undefined]));
    const question = JSON.stringify([program, args, watch.env]);
    const pending = answers.get(question) ?? context.probe(args, { program, env });
    answers.set(question, pending);
    const answer = await pending;
    if (answer.code === 0) return readAnswer(context, watch, answer);
    if (absent && saysAbsent(absent, answer)) return undefined;
    const why = answer.stderr.trim() || `exit ${answer.code}`;
    throw new Mismatch(`the question ${[program ?? [], args].flat().join(" ")} failed: ${why}`);
  };
}

/** Puts the caller's flag or operands in place of a word's placeholder. Without them, the word is left out. */
function fillIn(word: string, call: Call): string[] {
  const flag = /^\{(-.+)\}$/.exec(word)?.[1];
  if (flag) return call.tokens.flatMap(({ spellings, words }) => (spellings.includes(flag) ? words : []));
  const [placeholder, all, position = "1"] = /\{operand(?:(s)| ([1-9]\d*))?\}/.exec(word) ?? [];
  if (!placeholder) return [word];
  const operands = all ? call.operands : call.operands.slice(Number(position) - 1, Number(position));
  return operands.map((operand) => word.replace(placeholder, () => operand));
}

const saysAbsent = ({ exit, stderr = "" }: NonNullable<Watch["absent"]>, answer: Probe) =>
  (exit === undefined || [exit].flat().includes(answer.code)) && new RegExp(stderr, "m").test(answer.stderr);

async function readAnswer(context: Context, watch: Watch, { stdout, stderr }: Probe): Promise<Raw[]> {
  const { parser: options = { type: "text" }, key = [], compare = [] } = watch;
  const records: Raw[] = [];
  // A table finds its headings by the keys that are wanted. Only a collection's fields read the records directly.
  const ofFields = context.single ? [] : context.keys.filter((name) => !["change", "before", "after"].includes(name));
  const inner: Context = {
    ...context,
    single: false,
    keys: [...new Set([key, compare, ofFields].flat())],
    emit: (record) => void records.push(record),
    flush: async () => {},
    envelope: () => {},
  };
  const parser = await (adapters[options.type as keyof typeof adapters] as Adapter)(inner, options);
  await parser.write(stdout);
  await parser.end({ code: 0, stderr, failed: false });
  return records;
}
