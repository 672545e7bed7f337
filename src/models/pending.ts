import type { Field } from "../../adapters/convert/field.js";
import { outputFields } from "../describe/output.js";
import type { Grammar } from "../manifest/types.js";
import type { Plan } from "../plan/types.js";

export const allowedValues = (field: Field) => (outputFields({ field })[0] as { enum?: unknown[] }).enum;

export const highest = (effects: (Plan["effects"] | undefined)[]): Plan["effects"] =>
  (["unknown", "non_idempotent", "idempotent", "read_only"] as const).find((level) => effects.includes(level)) ??
  "unknown";

export const operandsFirst = (grammar: Grammar) => "operands_first" in grammar && grammar.operands_first;
