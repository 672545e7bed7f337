import { inTurn } from "../../parsers/in-turn.js";

/** Whether a printed name may stand for another: a newline and the letters `^J` are printed alike. */
export const mayBeInexact = (printed: string): boolean => /\^[@-_]/.test(printed);

export const withCarets = (name: string): string =>
  name.replace(/[\x00-\x1f]/g, (char) => `^${String.fromCharCode(char.charCodeAt(0) + 64)}`);

/** Undoes `withCarets`, given the archive's real names. */
export function exactNames(names: string[]): (printed: string) => string {
  const next = inTurn(names.map((name) => [withCarets(name), name]));
  return (printed) => next(printed) ?? printed;
}
