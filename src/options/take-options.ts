import { OPTIONS, type Option, type Options, readOption } from "./options.js";

/** The option that a word is, where all the words are the wrapper's. */
export const ownOption = (word: string): Option | undefined =>
  OPTIONS.find(({ name, short }) => word.split("=")[0] === name || (short && word.startsWith(short)));

interface Search {
  /** The option that a word is, if any. */
  recognise?(word: string): Option | undefined;
  /** The first word that is no option ends the search. */
  leadingOnly?: boolean;
}

/**
 * Reads the wrapper's options into `options`, and gives the other words. Nothing after `--` is an option. It reads on
 * past a mistake before it throws, so that the mistake can be reported in the format that was asked for.
 */
export function takeOptions(
  words: string[],
  options: Options,
  { recognise = ownOption, leadingOnly }: Search = {},
): string[] {
  const others: string[] = [];
  let mistake: unknown;
  let at = 0;
  while (at < words.length && words[at] !== "--") {
    const option = recognise(words[at] as string);
    if (!option && leadingOnly) break;
    if (!option) others.push(words[at] as string);
    try {
      at += option ? readOption(option, words, at, options) : 1;
    } catch (error) {
      mistake ??= error;
      at++;
    }
  }
  if (mistake) throw mistake;
  return [...others, ...words.slice(at)];
}
