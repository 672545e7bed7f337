import type { Given } from "../../describe/tools/argv.js";
import type { Parameter } from "../../describe/tools/parameters.js";
import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import { toJson } from "../../render/json.js";
import { isObject } from "../../support/is-object.js";

interface Signature {
  name: string;
  parameters: Parameter[];
  /** The names of the arguments that the manifest denies to a model. */
  denied?: string[];
}

const FITS: Record<Parameter["type"], (value: unknown) => boolean> = {
  string: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
  integer: Number.isSafeInteger,
  number: Number.isFinite,
};

/** Checks a model's input against a definition. Null, false and an empty list each mean "not given". */
export function readInput({ name, parameters, denied = [] }: Signature, input: unknown): Given[] {
  const names = parameters.map((parameter) => parameter.name);
  const refuse = (message: string) =>
    new WrapError("usage", `${name}: ${message}`, { hint: `The arguments are ${names.join(", ")}` });
  if (!isObject(input)) throw refuse(`expected an object of arguments, found ${shown(input)}`);
  const unknown = Object.keys(input).find((key) => !names.includes(key));
  if (unknown !== undefined && denied.includes(unknown)) {
    throw new WrapError("policy_denied", `${name}: a model may not give ${unknown}`, {
      hint: "Ask the user to run this",
    });
  }
  if (unknown !== undefined) throw refuse(`unknown argument ${shown(unknown)}${suggestion(unknown, names)}`);

  const given = parameters.flatMap((parameter) => {
    const value = Object.hasOwn(input, parameter.name) ? input[parameter.name] : undefined;
    const words = value === undefined || value === null ? [] : wordsOf(parameter, value);
    if (!words) throw refuse(`${parameter.name} expects ${expectation(parameter)}, found ${shown(value)}`);
    if (words.length === 0 && parameter.required) throw refuse(`${parameter.name} is required`);
    return words.length > 0 ? [{ parameter, words }] : [];
  });
  const gap = skippedOperand(parameters, given);
  if (gap) throw refuse(`${gap[1]?.name} cannot be given without ${gap[0]?.name}`);
  return given;
}

function wordsOf(parameter: Parameter, value: unknown): string[] | undefined {
  const { type, list, minimum = Number.NEGATIVE_INFINITY, flag } = parameter;
  if (typeof value === "boolean" && (type === "boolean" || flag?.takes === "attached")) return value ? [""] : [];
  if (Array.isArray(value) !== Boolean(list)) return undefined;
  const values = [value].flat() as (string | number)[];
  const fits = (item: string | number) =>
    FITS[type](item) && (parameter.enum?.includes(item) ?? true) && !(typeof item === "number" && item < minimum);
  return values.every(fits) && values.length % (flag?.count ?? 1) === 0 ? values.map(String) : undefined;
}

function expectation({ type, list, enum: values, minimum, flag }: Parameter): string {
  const one = values ? `one of ${values.join(", ")}` : `${type === "integer" ? "an" : "a"} ${type}`;
  const bounded = minimum === undefined ? one : `${one} of at least ${minimum}`;
  return list ? `a list${flag?.count ? ` of ${flag.count} values a use` : ""}, each item ${bounded}` : bounded;
}

/**
 * An operand would slide into the place of an earlier one that is left out. That is meant only where the call has a
 * flag that the earlier one is `replaced_by`.
 */
function skippedOperand(parameters: Parameter[], given: Given[]): (Parameter | undefined)[] | undefined {
  const spellings = given.flatMap(({ parameter }) => parameter.flag?.spellings ?? []);
  const replaced = ({ operand }: Parameter) => operand?.replaced_by?.some((flag) => spellings.includes(flag));
  const isGiven = (wanted: Parameter) => given.some(({ parameter }) => parameter === wanted);
  const operands = parameters.filter(({ operand }) => operand && !operand.after_dashes);
  const at = operands.findIndex((operand) => !isGiven(operand) && !operand.list && !replaced(operand));
  const later = at < 0 ? undefined : operands.slice(at).find((operand) => isGiven(operand) && !operand.required);
  return later && [operands[at], later];
}

const shown = (value: unknown) => String(toJson(value)).slice(0, 100);
