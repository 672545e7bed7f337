import type { Fields } from "../../adapters/convert/field.js";
import { recordConverter } from "../../adapters/convert/record.js";
import type { Raw } from "../../adapters/types.js";
import { WrapError } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import type { Command } from "../manifest/types.js";
import type { Plan } from "../plan/types.js";
import { Cutter } from "./cut.js";
import { cutsText, MODEL_LIMITS } from "./limits.js";

/** Keeps the records of the page that was asked for, typed and with the fields that were asked for. */
export class Page {
  /** How many records the parser has found. */
  seen = 0;
  kept = 0;
  /** There is a record beyond the page. */
  truncated = false;
  readonly convert: (raw: Raw) => Raw;
  /** A skipped record is typed too, or text that is no record would be counted as one. */
  readonly #check: (raw: Raw) => Raw;
  readonly #offset: number;
  readonly #limit: number;
  readonly #budget: number;
  readonly #cutter?: Cutter;
  #batch: Raw[] = [];

  constructor(plan: Pick<Plan, "options" | "effects" | "forModel">, command: Pick<Command, "cardinality" | "fields">) {
    const { fields, limit, offset = 0 } = plan.options;
    const single = command.cardinality === "single";
    const convert = recordConverter(selectFields(command.fields, fields, single && plan.effects !== "read_only"));
    const cutter = cutsText(plan) ? new Cutter() : undefined;
    this.#check = convert;
    this.#cutter = cutter;
    this.convert = cutter ? (raw) => cutter.cut(convert(raw)) : convert;
    this.#offset = single ? 0 : offset;
    this.#limit = (single ? 0 : (limit ?? (plan.forModel ? MODEL_LIMITS.records : 0))) || Number.POSITIVE_INFINITY;
    this.#budget = limit === undefined ? MODEL_LIMITS.page : Number.POSITIVE_INFINITY;
  }

  add(raw: Raw): void {
    if (this.kept >= this.#limit || (this.#cutter && this.#cutter.size > this.#budget)) this.truncated = true;
    else if (this.seen < this.#offset) this.#check(raw);
    else {
      this.#batch.push(this.convert(raw));
      this.kept++;
    }
    this.seen++;
  }

  /** A stream may never have one more record, so its page is over as soon as it is full. */
  closeIfFull(): void {
    this.truncated ||= this.kept >= this.#limit;
  }

  take(): Raw[] {
    const batch = this.#batch;
    this.#batch = [];
    return batch;
  }

  /** `whole`: every record was counted. */
  closing(whole: boolean): Raw {
    const next = this.truncated ? { next_offset: this.#offset + this.kept } : {};
    return { total: whole ? this.seen : null, truncated: this.truncated, ...next, ...this.textFlag() };
  }

  textFlag = (): Raw => (this.#cutter?.cutAny ? { text_truncated: true } : {});
}

function selectFields(fields: Fields, wanted: string[] | undefined, hasChanged: boolean): Fields {
  if (!wanted) return fields;
  const names = [...Object.keys(fields), ...(hasChanged ? ["changed"] : [])];
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const message = `unknown field ${JSON.stringify(unknown)}${suggestion(unknown, names) || "."}`;
    throw new WrapError("usage", `${message} The fields are ${names.join(", ")}`, { details: { fields: names } });
  }
  return Object.fromEntries(wanted.flatMap((name) => (fields[name] ? [[name, fields[name]]] : [])));
}
