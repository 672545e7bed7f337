import { toBytes, toText } from "../bytes.js";

const LETTERS: Record<string, string> = { a: "\x07", b: "\b", e: "\x1b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Undoes C escapes (`\n`, `\303`, `\xc3`, `\\`), whose numbers stand for bytes. */
export function unescapeBackslashes(text: string): string {
  if (!text.includes("\\")) return text;
  const bytes = toBytes(text)
    .toString("latin1")
    .replace(/\\(?:([0-3][0-7]{2})|x([\da-fA-F]{2})|(.))/gs, (_all, octal, hex, char) =>
      char ? (LETTERS[char] ?? char) : String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(hex, 16)),
    );
  return toText(Buffer.from(bytes, "latin1"));
}

/** Undoes `%20`, whose numbers stand for bytes. */
export function unescapePercents(text: string): string {
  const bytes = toBytes(text)
    .toString("latin1")
    .replace(/%([\dA-F]{2})/gi, (_all, hex) => String.fromCharCode(parseInt(hex, 16)));
  return toText(Buffer.from(bytes, "latin1"));
}

/** Undoes C quoting, where a name has it. */
export const unquote = (text: string): string =>
  text.length > 1 && text.startsWith('"') && text.endsWith('"') ? unescapeBackslashes(text.slice(1, -1)) : text;

/**
 * A password runs up to the last `@` before the host, and may hold a slash. So `host:8080/@scope` is told apart by its
 * port, and an address in brackets is no user.
 */
const USER_INFO = /(?<=\w):\/\/([^\s/:[]{0,512})(:[^\s/]{0,4096}|:(?!\d{1,5}\/)[^\s@]{0,4096})?@/g;
const SECRET_PARAMETER = /([?&](?:\w{0,20}[_-])?(?:token|password|secret|key)=)[^\s&#'"]+/gi;

/** Hides passwords and tokens in URLs. Over HTTP, a user name with no real password is taken for a token. */
export function maskUrls(text: string): string {
  if (!text.includes("://")) return text;
  return text
    .replace(USER_INFO, (all, user: string, password: string | undefined, at: number) => {
      if (password && !/^:(x-oauth-basic)?$/.test(password)) return `://${user}:***@`;
      return /https?$/i.test(text.slice(Math.max(0, at - 5), at)) ? "://***@" : all;
    })
    .replace(SECRET_PARAMETER, "$1***");
}
