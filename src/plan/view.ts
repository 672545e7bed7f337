import { type Fields, fieldPaths } from "../../adapters/convert/field.js";
import type { BriefChange } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import type { Command } from "../manifest/types.js";

/** Which parts of a parsed result are shown. */
export interface View {
  /** The brief view leaves out null and usual values. */
  name: "brief" | "full";
  /** The fields of a record, and those that stand beside the records. */
  fields: Fields;
  envelope: Fields;
  /** Which records are listed: all, none, or those with one of these values. The others are only counted. */
  listed: NonNullable<BriefChange["items"]>;
  /** A pattern for the lines of a changing command's stdout that are passed on. */
  notes?: string;
}

type Declared = Pick<Command, "fields" | "envelope">;

export const fullView = ({ fields, envelope }: Declared): View => ({ name: "full", fields, envelope, listed: true });

/** Applies the rules of a command's `brief` that hold for a call, in order. */
export function briefView({ fields, envelope }: Declared, rules: BriefChange[]): View {
  const last = <Key extends keyof BriefChange>(key: Key) => rules.findLast((rule) => rule[key] !== undefined)?.[key];
  let shown = leaves(fields);
  for (const { show, add = [], hide = [] } of rules) {
    const wanted = [...(show ? leavesUnder(fields, show) : shown), ...leavesUnder(fields, add)];
    const hidden = leavesUnder(fields, hide);
    shown = wanted.filter((path) => !hidden.includes(path));
  }
  return {
    name: "brief",
    fields: pick(fields, shown),
    envelope: pick(envelope, leavesUnder(envelope, last("envelope") ?? Object.keys(envelope))),
    listed: last("items") ?? true,
    notes: last("notes"),
  };
}

/** The view with the fields that the caller named. `others` may be named too, although the wrapper writes them. */
export function withNamedFields(view: View, all: Fields, names: string[], others: string[] = []): View {
  const known = [...Object.keys(all), ...others];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `unknown field ${JSON.stringify(unknown)}${suggestion(unknown, known) || "."}`;
    throw new WrapError("usage", `${message} The fields are ${known.join(", ")}`, { details: { fields: known } });
  }
  return { ...view, fields: pick(all, leavesUnder(all, names)), listed: true };
}

/** The paths of all plain values, such as `hash` and `files.path`. */
function leaves(fields: Fields): string[] {
  const paths = fieldPaths(fields);
  return paths.filter((path, at) => !paths[at + 1]?.startsWith(`${path}.`));
}

function leavesUnder(fields: Fields, paths: string[]): string[] {
  const all = leaves(fields);
  return paths.flatMap((path) => all.filter((leaf) => `${leaf}.`.startsWith(`${path}.`)));
}

/** The fields that these paths lead through, in the order of the paths. */
function pick(fields: Fields, paths: string[]): Fields {
  const picked: Fields = {};
  for (const name of new Set(paths.map((path) => path.split(".")[0] as string))) {
    const field = fields[name];
    if (!field) continue;
    const inner = paths.filter((path) => path.startsWith(`${name}.`)).map((path) => path.slice(name.length + 1));
    if (field.items?.fields)
      picked[name] = { ...field, items: { ...field.items, fields: pick(field.items.fields, inner) } };
    else picked[name] = field.fields ? { ...field, fields: pick(field.fields, inner) } : field;
  }
  return picked;
}
