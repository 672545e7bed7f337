import type { ArgsDef, ParsedArgs } from "citty";
import type { Fields } from "../../../adapters/convert/field.js";
import type { Effects, Env, Raw } from "../../../adapters/types.js";
import type { WrapError } from "../../errors/error.js";
import type { Lookup } from "../../manifest/load/find.js";
import type { Options } from "../../options/options.js";
import type { Ending } from "../../run/routes/types.js";

/** One of the wrapper's own commands. Its help and its part of the wrapper's schema both derive from this. */
export interface OwnCommand<Args extends ArgsDef = ArgsDef> {
  /** The whole path, such as `shim install`. */
  name: string;
  description: string;
  effects: Effects;
  /** As citty has them. A last positional whose `valueHint` is `...` takes all further words. */
  args: Args;
  output: Output;
  /** The command answers --explain itself, without doing anything. Any other is described and not run. */
  explainsItself?: boolean;
  /** A --read-only on the command line is for the calls that this command serves or sets up, and does not refuse it. */
  passesOptionsOn?: boolean;
  run(invocation: Invocation<Args>): Promise<Answer>;
}

/** With no `fields`, the shape follows the input. */
export type Output = { cardinality: "single" | "bounded"; fields?: Fields } | { mediaType: string };

export interface Invocation<Args extends ArgsDef = ArgsDef> {
  args: ParsedArgs<Args>;
  /** The positional words, and those after `--`. */
  operands: string[];
  afterDashes: string[];
  /** The wrapper's options, with those from its variables. */
  options: Options;
  /** Only those of the command line. */
  given: Options;
  env: Env;
  /** For findManifest and its kin. */
  lookup: Lookup;
}

export interface Answer {
  /** A collection, which is paged and printed in the caller's format. */
  items?: Raw[];
  single?: Raw;
  /** Printed as it is. Beside `items` or `single`, it is what the text format shows. */
  text?: string;
  /** Follows the output. */
  error?: WrapError;
  /** For a command that has done its own printing. */
  ending?: Ending;
}

export const defineOwnCommand = <const Args extends ArgsDef>(command: OwnCommand<Args>) =>
  command as unknown as OwnCommand;
