import { Mismatch } from "../../mismatch.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter, Token } from "../../types.js";

const QUESTION = /^--(?:show-|is-|git-|absolute-git-dir)/;
const LISTS = ["--all", "--branches", "--tags", "--remotes"];
const RANGE = /\.\.|\^[@!]$|\^-\d*$/;

/** Pairs each line of `git rev-parse` with the operand or flag that it answers. */
export const parse: Adapter = ({ call, emit }) =>
  wholeText((text, { code }) => {
    // Git echoes a word that it cannot resolve, and then fails.
    if (code !== 0 || text === "") return;
    const queries = call.tokens.filter(asks).map(({ words }) => words.join(" "));
    const listed = call.has(...LISTS) || call.operands.some((operand) => RANGE.test(operand));
    // A path can hold newlines, which is harmless as long as it is the only answer.
    const values = queries.length === 1 && !listed ? [text.slice(0, -1)] : text.slice(0, -1).split("\n");
    const paired = !listed && values.length === queries.length;
    if (!listed && values.length > queries.length) throw new Mismatch("there are more answers than questions");
    const only = queries.length === 1 ? queries[0] : undefined;
    for (const [index, value] of values.entries()) emit({ query: paired ? queries[index] : only, value });
  });

const asks = ({ kind, spellings }: Token) =>
  kind !== "flag" || spellings.some((spelling) => QUESTION.test(spelling) || LISTS.includes(spelling));
