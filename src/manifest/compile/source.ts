// A manifest as it is written, once it has passed the JSON Schema.
import type { Fields } from "../../../adapters/convert/field.js";
import type { Effects } from "../../../adapters/types.js";
import type { Kind } from "../../errors/kinds.js";
import type { Behaviour, Command, Condition, Example, Flag, Grammar, Manifest, Positional, Variant } from "../types.js";

export type ArgSource = Partial<Omit<Flag & Positional, "name" | "spellings" | "takes">> & {
  short?: string;
  bare?: boolean;
};

export interface SyntaxSource {
  args?: Record<string, ArgSource | string>;
  presentation?: string[];
  native?: string[];
  reserved?: string[];
}

export interface CommandSource extends SyntaxSource, Behaviour {
  description?: string;
  id?: string;
  use?: string[];
  aliases?: string[];
  selected_by?: string[];
  when?: Condition;
  effects?: Effects;
  output_kind?: Command["outputKind"];
  cardinality?: Command["cardinality"];
  media_type?: string;
  grammar?: Grammar;
  fields?: Fields;
  envelope?: Fields;
  rewrite?: string;
  variants?: Variant[];
  examples?: Example[];
  brief?: Command["brief"];
  everyday?: boolean;
}

export interface ManifestSource extends Behaviour {
  manifest?: 1;
  name?: string;
  description?: string;
  version?: string;
  extends?: string;
  imports?: string[];
  grammar?: Grammar;
  schema_word?: Manifest["schemaWord"];
  default_command?: string;
  global?: SyntaxSource;
  defaults?: CommandSource;
  groups?: Record<string, CommandSource>;
  kinds?: Record<string, Kind>;
  outcomes?: Record<string, string>;
  commands?: Record<string, CommandSource>;
}
