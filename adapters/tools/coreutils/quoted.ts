import { unescapeBackslashes } from "../../convert/escapes.js";

const ESCAPES = String.raw`(?:\\(?:[0-7]{3}|[abfnrtv]))+`;

// GNU misquotes a name that holds an apostrophe and ends with an escape: the last quote may be missing, and so is
// the first `$` if the name also begins with an escape.

/** The pattern of a name as GNU tools quote it for a shell: `'a b'`, `"it's"`, `'a'$'\n''b'`. */
export const QUOTED = String.raw`(?:'[^']*'|"[^"]*"|\$'${ESCAPES}(?:'|(?![^ )]))|\\')+`;

const PART = /'([^']*)'|"([^"]*)"|\$'([^']*)'?|\\(')/g;
const LACKS_DOLLAR = new RegExp(String.raw`^'${ESCAPES}'(?=.*\\'').*\$'${ESCAPES}'?$`, "s");

export function unquoteShell(word: string): string {
  if (word.indexOf("'", 1) === word.length - 1 && word[0] === "'") return word.slice(1, -1);
  return (LACKS_DOLLAR.test(word) ? `$${word}` : word).replace(
    PART,
    (_all, single, double, escaped, apostrophe) => single ?? double ?? apostrophe ?? unescapeBackslashes(escaped),
  );
}
