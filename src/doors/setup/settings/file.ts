import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { WrapError } from "../../../errors/error.js";
import { attempt } from "../../../support/attempt.js";
import { json } from "./json.js";
import { type Path, type Syntax, valueAt } from "./syntax.js";
import { toml } from "./toml.js";

const BOM = "\ufeff";

/** A file such as .env, whose one value is its text. */
const plain: Syntax = { parse: (text) => text, set: (_text, _path, value) => value as string, remove: () => "" };

const SYNTAXES: Record<string, Syntax> = { ".json": json, ".toml": toml };

/** A file of an agent's settings, changed in memory only. One that is missing reads as empty. */
export class SettingsFile {
  private readonly syntax: Syntax;
  private readonly bom: string;
  private body: string;

  constructor(readonly path: string) {
    const text = readText(path) ?? "";
    this.syntax = SYNTAXES[extname(path)] ?? plain;
    this.bom = text.startsWith(BOM) ? BOM : "";
    this.body = text.slice(this.bom.length);
    this.get([]);
  }

  get text(): string {
    return this.bom + this.body;
  }

  /** Whether it has neither a setting nor a comment. */
  get isBlank(): boolean {
    return /^\s*(\{\s*\}\s*)?$/.test(this.body);
  }

  get(path: Path): unknown {
    try {
      return valueAt(this.syntax.parse(this.body), path);
    } catch (error) {
      throw unreadable(`${this.path}:${(error as Error).message}`);
    }
  }

  set(path: Path, value: unknown): void {
    this.body = this.syntax.set(this.body, path, value);
  }

  remove(path: Path): void {
    this.body = this.syntax.remove(this.body, path);
  }
}

/** A file's text, or undefined if there is no such file. */
export function readText(path: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return undefined;
    throw unreadable(`${path}: ${code === "ERR_ENCODING_INVALID_ENCODED_DATA" ? "it is not saved as UTF-8" : message}`);
  }
}

export const unreadable = (message: string) =>
  new WrapError("configuration", message, { hint: "Nothing was changed. Mend the file, and run this again" });

/** One setting from a file that `setup` does not change, or undefined if that cannot be read. */
export const peek = (path: string, setting: Path): unknown => attempt(() => new SettingsFile(path).get(setting));
