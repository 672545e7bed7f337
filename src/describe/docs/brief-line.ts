import type { BriefRule, Command, Condition } from "../../manifest/types.js";
import { type Block, codes, type Inline } from "./blocks.js";

/** A command's brief view in one line: what each of its rules does, and when. */
export function briefLine({ brief, outputKind }: Command): Block[] {
  if (outputKind === "opaque") return [];
  const clauses = brief.flatMap((rule) => {
    const effects = effectsOf(rule);
    return effects.length > 0 ? [[...conditionOf(rule.when), ...joined(effects, " and ")]] : [];
  });
  const choosesFields = brief.some(
    ({ when, show, items }) => !when && (show || (items !== undefined && items !== true)),
  );
  const all = choosesFields ? clauses : [["every field that is neither null nor usual"], ...clauses];
  return [{ paragraph: ["Brief view: ", ...joined(all, "; "), "."] }];
}

function effectsOf({ show, add, hide, envelope, items, notes, text }: BriefRule): Inline[][] {
  const effects: (Inline[] | false | undefined)[] = [
    show && (show.length > 0 ? codes(show) : ["no fields"]),
    add && ["also ", ...codes(add)],
    hide && ["not ", ...codes(hide)],
    envelope && (envelope.length > 0 ? [...codes(envelope), " beside the items"] : ["nothing beside the items"]),
    items === true && ["every item"],
    items === false && ["a count in place of the items"],
    typeof items === "object" && ["a count, with the items that need acting on"],
    notes !== undefined && ["the tool's remarks as ", ...codes(["notes"])],
    text && ["the tool's own text behind a shim"],
  ];
  return effects.filter((effect) => Array.isArray(effect));
}

function conditionOf(when: Condition | undefined): Inline[] {
  if (!when) return [];
  const { flag = [], no_flag = [], value = {}, ...operands } = when;
  const [given, absent, valued] = [[flag].flat(), [no_flag].flat(), Object.keys(value)];
  const anyOf = (flags: string[]) =>
    joined(
      flags.map((one) => codes([one])),
      " or ",
    );
  const parts: (Inline[] | false)[] = [
    given.length > 0 && ["with ", ...anyOf(given)],
    absent.length > 0 && ["without ", ...anyOf(absent)],
    valued.length > 0 && ["for some values of ", ...codes(valued)],
    Object.keys(operands).length > 0 && [operands.max_operands === 0 ? "with no operand" : "for some operands"],
  ];
  return [
    ...joined(
      parts.filter((part) => part !== false),
      " and ",
    ),
    ", ",
  ];
}

const joined = (parts: Inline[][], separator: string): Inline[] =>
  parts.flatMap((part, at) => (at > 0 ? [separator, ...part] : part));
