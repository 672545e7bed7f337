import { unescapeBackslashes } from "./escapes.js";

const ESCAPES = String.raw`(?:\\(?:[0-7]{3}|[abfnrtv]))+`;

// GNU misquotes a name that holds an apostrophe and ends with an escape: the last quote may be missing, and so is
// the first `$` if the name also begins with an escape.

/** The pattern of a name that is quoted for a shell: `'a b'`, `"it's"`, GNU's `'a'$'\n''b'` or uutils' `$'a\nb'`. */
export const QUOTED = String.raw`(?:'[^']*'|"[^"]*"|\$'${ESCAPES}(?![^ )])|\$'(?:[^'\\]|\\.)*'|\\')+`;

/** The pattern of a name that is quoted for a reader, with C escapes: `‘a\nb’`, or `'it\'s'` in an ASCII locale. */
export const QUOTED_IN_PROSE = String.raw`(?:‘(?:[^’\\]|\\.)*’|'(?:[^'\\]|\\.)*')`;

const WHOLLY_QUOTED = new RegExp(`^${QUOTED}$`, "s");
const PART = /'([^']*)'|"([^"]*)"|\$'((?:[^'\\]|\\.)*)'?|\\(')/gs;
const LACKS_DOLLAR = new RegExp(String.raw`^'${ESCAPES}'(?=.*\\'').*\$'${ESCAPES}'?$`, "s");

export function unquoteShell(word: string): string {
  if (word.indexOf("'", 1) === word.length - 1 && word[0] === "'") return word.slice(1, -1);
  return (LACKS_DOLLAR.test(word) ? `$${word}` : word).replace(
    PART,
    (_all, single, double, escaped, apostrophe) => single ?? double ?? apostrophe ?? unescapeBackslashes(escaped),
  );
}

/** For the tools that quote a name only where a shell would need it. */
export const unquoteIfQuoted = (word: string): string => (WHOLLY_QUOTED.test(word) ? unquoteShell(word) : word);

export const unquoteProse = (word: string): string => unescapeBackslashes(word.slice(1, -1));
