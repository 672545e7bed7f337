// A manifest as it is written, once it has passed the JSON Schema.
import type * as Format from "../../../adapters/format.js";

export type ManifestSource = Format.ManifestFormat;
export type CommandSource = Format.Command;
export type SyntaxSource = NonNullable<ManifestSource["global"]>;
export type ArgSource = Exclude<Format.Arg, string>;
