export type Path = (string | number)[];

/** Reads and changes the text of one kind of file. A change leaves the rest of the text as it is. */
export interface Syntax {
  /** Throws where the text is not valid, with a message that begins `LINE:COLUMN:` if that is known. */
  parse(text: string): unknown;
  /** Sets a value, making the objects that lead to it. A path that ends in a number inserts into that list. */
  set(text: string, path: Path, value: unknown): string;
  remove(text: string, path: Path): string;
}

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((parent, step) => (parent as Record<string, unknown> | undefined)?.[step], root);

/** `value` inside the objects that `path` names. */
export const nest = (path: Path, value: unknown): unknown =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

export const lineBreakOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");
