import type { Token } from "../../adapters/types.js";
import type { Speller } from "../manifest/spellings.js";
import type { Flag } from "../manifest/types.js";

export interface FlagToken extends Token {
  flag?: Flag;
}

/** One or more of the caller's words that belong together, and what they mean. */
export interface Piece {
  words: string[];
  tokens: FlagToken[];
}

/** Reads the flag or cluster at the start of `words`. Undefined means that the manifest does not describe it. */
export function readFlag(words: string[], syntax: Speller): Piece | undefined {
  const word = words[0] as string;
  const [spelling = word, attached] = word.split(/=(.*)/s);
  const isLong = word.startsWith("--") || !word.startsWith("-") || syntax.grammar.clusters === false;
  const exact = findFlag(syntax, isLong ? spelling : word);
  if (exact) return withValue(exact, words, isLong ? attached : undefined);
  if (syntax.reserved.includes(spelling)) return undefined;

  for (const flag of syntax.flags) {
    const start = flag.attached ? flag.spellings.find((own) => word.startsWith(own)) : undefined;
    if (start) return withValue(flag, [word], word.slice(start.length));
    const found = flag.matches === undefined ? null : new RegExp(flag.matches, "s").exec(word);
    if (found) return { words: [word], tokens: [token(flag, [word], found[1])] };
  }
  if (!isLong) return readCluster(word.slice(1), words, syntax, { prefix: "-", attachedValues: true });

  const { negation, abbreviations } = syntax.grammar;
  const negated = (flag: Flag) => flag.spellings.filter((own) => own.startsWith("--")).map(negate);
  const fits = (own: string) => own === spelling || (abbreviations === true && own.startsWith(spelling));
  const positive = syntax.flags.filter((flag) => flag.spellings.some(fits));
  const negative = negation ? syntax.flags.filter((flag) => negated(flag).some(fits)) : [];
  const whole = negative.find((flag) => negated(flag).includes(spelling));
  if (!whole && (positive.length + negative.length !== 1 || syntax.reserved.some(fits))) return undefined;
  const flag = whole ?? negative[0];
  if (!flag) return withValue(positive[0] as Flag, words, attached);
  // The opposite of a flag that is already negative may do anything.
  if (attached !== undefined || !spelling.startsWith("--no-")) return undefined;
  return { words: [word], tokens: [{ ...token(flag, [word]), negated: true }] };
}

interface ClusterStyle {
  prefix: string;
  /** Whether the rest of the word is a letter's value, as opposed to the next unused word (`tar cfb FILE 20`). */
  attachedValues: boolean;
}

export function readCluster(letters: string, words: string[], syntax: Speller, style: ClusterStyle): Piece | undefined {
  const tokens: FlagToken[] = [];
  let used = 1;
  for (let at = 0; at < letters.length; at++) {
    const spelling = style.prefix + letters[at];
    const flag = findFlag(syntax, spelling);
    if (!flag) return undefined;
    const rest = flag.takes && style.attachedValues ? letters.slice(at + 1) : "";
    const piece = rest ? withValue(flag, [spelling + rest], rest) : withValue(flag, [spelling, ...words.slice(used)]);
    if (!piece) return undefined;
    tokens.push(...piece.tokens);
    used += piece.words.length - 1;
    if (rest) break;
  }
  return { words: words.slice(0, used), tokens };
}

export const findFlag = ({ flags }: Speller, spelling: string): Flag | undefined =>
  flags.findLast((flag) => flag.spellings.includes(spelling));

function withValue(flag: Flag, words: string[], attached?: string): Piece | undefined {
  if (attached !== undefined && !flag.takes) return undefined;
  const { until, count = 1 } = flag;
  const separate = flag.takes === "value" && attached === undefined;
  const following = until ? words.findIndex((word, at) => at > 0 && until.includes(word)) : separate ? count : 0;
  if (following < 0 || following >= words.length) return undefined;
  const value = attached ?? (following > 0 ? words[1] : undefined);
  if (value !== undefined && flag.enum && !flag.enum.map(String).includes(value)) return undefined;
  const taken = words.slice(0, following + 1);
  return { words: taken, tokens: [token(flag, taken, value)] };
}

function token(flag: Flag, words: string[], value?: string): FlagToken {
  return { kind: "flag", spellings: flag.spellings, class: flag.class, flag, words, value };
}

const negate = (spelling: string) =>
  spelling.startsWith("--no-") ? `--${spelling.slice(5)}` : `--no-${spelling.slice(2)}`;
