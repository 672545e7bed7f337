import { WrapError } from "../../errors/error.js";

export interface Place {
  file: string;
  line: number;
  column: number;
  /** The line as it stands in the file. */
  text: string;
}

export interface Problem extends Place {
  message: string;
  /** The key that this mistake leaves without a value: it was misspelt, or had the wrong shape. */
  spoils?: string;
}

/** `lacks` are the keys whose absence is the mistake. */
export type Report = (owner: object, key: string | number | undefined, message: string, lacks?: string[]) => void;

type Locate = (key?: string | number, part?: "key" | "value") => Place;

const origins = new WeakMap<object, Locate>();

/** Remembers where a mapping or list was written, so that a mistake found after merging still has a place. */
export const setOrigin = (value: object, locate: Locate): void => void origins.set(value, locate);

export const placeOf = (owner: object, key?: string | number, part?: "key" | "value"): Place =>
  origins.get(owner)?.(key, part) ?? { file: "manifest", line: 1, column: 1, text: "" };

export const describeProblem = ({ file, line, column, message }: Problem): string =>
  `${file}:${line}:${column}: ${message}`;

export function problemsError(found: Problem[]): WrapError {
  const problems = [
    ...new Map(found.map(({ spoils: _spoils, ...problem }) => [describeProblem(problem), problem])).values(),
  ];
  problems.sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
  return new WrapError("configuration", problems.map(describeProblem).join("\n"), { details: { problems } });
}
