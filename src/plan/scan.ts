import { type Owns, optionSpelled, type Speller } from "../manifest/spellings.js";
import { type Options, readOption } from "../options/options.js";
import { findFlag, type Piece, readCluster, readFlag } from "./read-flag.js";

export interface Scan {
  pieces: Piece[];
  /** The wrapper's options that stood among the words. */
  options: Options;
  /** The words from the first that was not read: an undeclared flag or, with `flagsOnly`, an operand. */
  rest: string[];
  undeclared?: string;
}

/** Reads words by the tool's grammar. Apart from the wrapper's options, `pieces` and `rest` are the words given. */
export function scan(words: string[], syntax: Speller, owns: Owns, flagsOnly = false): Scan {
  const { prefixes = ["-"], dashless, double_dash = true, operands_end_flags } = syntax.grammar;
  const pieces: Piece[] = [];
  const options: Options = {};
  let flagsEnded = false;
  for (let at = 0; at < words.length; ) {
    const word = words[at] as string;
    const prefixed = word.length > 1 && prefixes.some((prefix) => word.startsWith(prefix));
    const option = prefixed && !flagsEnded ? optionSpelled(word, owns) : undefined;
    if (option) {
      at += readOption(option, words, at, options);
      continue;
    }
    let piece: Piece | undefined;
    if (flagsEnded) piece = plain("operand", word);
    else if (word === "--" && double_dash) piece = plain("dashes", word);
    else if (prefixed || findFlag(syntax, word)) piece = readFlag(words.slice(at), syntax);
    else if (dashless === "first" && pieces.length === 0 && word !== "") {
      piece = readCluster(word, words.slice(at), syntax, { prefix: "-", attachedValues: false });
    } else if (dashless === "any" && /^[A-Za-z]/.test(word)) {
      piece = readCluster(word, words.slice(at), syntax, { prefix: "", attachedValues: true });
    } else piece = plain("operand", word);

    if (!piece) return { pieces, options, rest: words.slice(at), undeclared: word };
    const kind = piece.tokens[0]?.kind;
    if (flagsOnly && kind !== "flag") return { pieces, options, rest: words.slice(at) };
    flagsEnded ||= kind === "dashes" || (kind === "operand" && operands_end_flags === true);
    pieces.push(piece);
    at += piece.words.length;
  }
  return { pieces, options, rest: [] };
}

function plain(kind: "operand" | "dashes", word: string): Piece {
  return { words: [word], tokens: [{ kind, spellings: [], value: word, words: [word] }] };
}
