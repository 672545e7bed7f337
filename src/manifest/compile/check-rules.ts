import { type Field, type Fields, fieldPaths, isNullable, jsonType } from "../../../adapters/convert/field.js";
import { shapeOf } from "../../../adapters/convert/time-pattern.js";
import { KINDS } from "../../errors/kinds.js";
import { suggestion } from "../../errors/nearest.js";
import type { Behaviour, BriefRule, Condition, Flag } from "../types.js";
import type { Report } from "./problems.js";
import type { CommandSource, ManifestSource } from "./source.js";

// What a manifest must hold to beyond its JSON Schema. These rules make its v0.3 schema valid.

const MAX_COUNT = 100;
const SENT_TO_THE_TOOL = ["add_global", "add", "append", "unattended_add", "env", "unattended_env", "helpers"] as const;
const ENVELOPE_KEYS = ["items", "total", "truncated", "next_offset", "incomplete", "changed"];

export function checkTool(tool: ManifestSource, report: Report): void {
  for (const key of ["name", "description"] as const) {
    if (!tool[key]) report(tool, undefined, `the manifest needs ${key}`, [key]);
  }
  const names = Object.keys(tool.commands ?? {});
  if (names.length === 0) report(tool, "commands", "the manifest needs at least one entry in commands", ["commands"]);
  if (tool.default_command && !names.includes(tool.default_command)) {
    report(tool, "default_command", `no command is named ${tool.default_command}`);
  }
  for (const kind of Object.keys(tool.kinds ?? {})) {
    if (kind in KINDS) report(tool.kinds ?? {}, kind, `${kind} is a standard kind, and cannot be declared again`);
  }
  checkBehaviour(tool, tool, report);
}

/** `flags` are all that a call of the command can have. */
export function checkCommand(tool: ManifestSource, name: string, own: CommandSource, flags: Flag[], report: Report) {
  const kind = own.output_kind ?? "data";
  const needs = (key: keyof CommandSource, why = "") => {
    if (own[key] === undefined) report(tool.commands ?? {}, name, `command ${name} needs ${key}${why}`, [key]);
  };
  const forbids = (...keys: (keyof CommandSource)[]) => {
    for (const key of keys) if (own[key] !== undefined) report(own, key, `${key} does not go with ${kind} output`);
  };
  needs("description");
  needs("effects", ": read_only, idempotent or non_idempotent");
  if (kind === "opaque") {
    needs("media_type");
    forbids("cardinality", "fields", "envelope", "parser");
  } else {
    forbids("media_type");
    if (kind === "stream") forbids("cardinality");
    else needs("cardinality", ": single, bounded or unbounded");
    if (own.fields || kind === "stream" || (own.cardinality ?? "single") !== "single") needs("parser");
    // A change may have nothing to report but whether it happened. Any other parser is there to fill fields.
    const givesNoValues =
      own.effects !== "read_only" &&
      kind === "data" &&
      own.cardinality === "single" &&
      ["changes", "exit", "module", "text"].includes(own.parser?.type ?? "");
    if (own.parser && !givesNoValues) needs("fields", ", since it has a parser");
    if (own.parser && !givesNoValues && own.fields && Object.keys(own.fields).length === 0)
      report(own, "fields", "fields is empty, so every record would be {}", ["type"]);
  }
  for (const key of Object.keys(own.envelope ?? {})) {
    if (ENVELOPE_KEYS.includes(key)) report(own.envelope ?? {}, key, `the wrapper itself writes ${key}`);
  }
  if (own.cardinality === "single" && own.envelope) report(own, "envelope", "a single result has no envelope");
  if (own.cardinality === "single" && own.log) report(own, "log", "log needs a collection, not a single result");
  checkFields({ ...own.fields }, report);
  checkFields({ ...own.envelope }, report);

  const spellings = flags.flatMap((flag) => flag.spellings);
  const checkFlag = (owner: object, key: string | undefined, flag: string) => {
    if (!spellings.includes(flag)) report(owner, key, `${name} declares no flag ${flag}${suggestion(flag, spellings)}`);
  };
  const checkCondition = (when?: Condition) => {
    const named = [when?.flag ?? [], when?.no_flag ?? [], Object.keys(when?.value ?? {})].flat();
    for (const flag of named) checkFlag(when ?? {}, undefined, flag);
    if (when?.and) checkCondition(when.and);
  };
  for (const flag of name.split(" ")) if (flag.startsWith("-")) checkFlag(tool.commands ?? {}, name, flag);
  for (const flag of own.selected_by ?? []) checkFlag(own, "selected_by", flag);
  for (const arg of Object.values(own.args ?? {})) {
    if (typeof arg === "string") continue;
    if ((arg.count ?? 1) > MAX_COUNT) report(arg, "count", `count: expected at most ${MAX_COUNT}, found ${arg.count}`);
    for (const flag of [arg.relative_to ?? [], arg.replaced_by ?? []].flat()) checkFlag(arg, undefined, flag);
  }
  for (const rule of own.brief ?? []) {
    checkCondition(rule.when);
    checkBriefRule(own, name, rule, report);
  }
  for (const part of [own, ...(own.variants ?? [])]) {
    for (const { when } of [part, ...(part.prompts ?? []), ...(part.errors ?? [])]) checkCondition(when);
    checkBehaviour(tool, part, report);
  }
}

function checkBriefRule({ fields, envelope = {} }: CommandSource, name: string, rule: BriefRule, report: Report): void {
  const check = (key: keyof BriefRule, wanted: string[], known: string[]) => {
    for (const path of wanted.filter((each) => !known.includes(each))) {
      report(rule, key, `${name} has no field ${path}${suggestion(path, known)}`);
    }
  };
  const paths = fields ? fieldPaths(fields) : ["text"];
  for (const key of ["show", "add", "hide"] as const) check(key, rule[key] ?? [], paths);
  check("envelope", rule.envelope ?? [], fieldPaths(envelope));
  if (typeof rule.items === "object") check("items", Object.keys(rule.items), Object.keys(fields ?? {}));
}

function checkBehaviour(tool: ManifestSource, behaviour: Behaviour, report: Report): void {
  const { errors = [], prompts = [], parser } = behaviour;
  for (const key of SENT_TO_THE_TOOL) {
    if (
      Object.entries(behaviour[key] ?? {})
        .flat()
        .join()
        .includes("\0")
    )
      report(behaviour, key, `${key}: an argument or a variable cannot hold a NUL`);
  }
  if (parser?.module === "") report(parser, "module", "module: expected a file, such as ./parse.mjs");
  const kinds = Object.keys({ ...KINDS, ...tool.kinds });
  for (const rule of errors) {
    if ([rule.kind, rule.outcome, rule.result].filter(Boolean).length !== 1) {
      report(rule, undefined, "an error rule needs exactly one of kind, outcome and result", [
        "kind",
        "outcome",
        "result",
      ]);
    }
    if (rule.exit === undefined && rule.stderr === undefined && rule.stdout === undefined) {
      report(rule, undefined, "an error rule needs exit, stderr or stdout", ["exit", "stderr", "stdout"]);
    }
    if (rule.kind && !kinds.includes(rule.kind)) {
      const help = suggestion(rule.kind, kinds) || `; expected one of ${kinds.join(", ")}, or declare it in kinds`;
      report(rule, "kind", `unknown kind ${rule.kind}${help}`);
    }
    if (rule.outcome && !Object.hasOwn(tool.outcomes ?? {}, rule.outcome)) {
      report(rule, "outcome", `${rule.outcome} is not declared in outcomes`);
    }
  }
  for (const prompt of prompts) {
    if (prompt.kind !== "confirmation" && prompt.answer !== undefined) {
      report(prompt, "answer", "only a confirmation can have an answer");
    }
  }
}

function checkFields(fields: Fields, report: Report): void {
  const check = (field: Field) => {
    if (field.items && field.type !== "array") report(field, "items", "only an array has items");
    if (field.fields && field.type !== "object") report(field, "fields", "only an object has fields");
    if (field.rest && field.type !== "object") report(field, "rest", "only an object can hold the rest");
    if (field.pattern !== undefined) checkDatePattern(field, field.pattern, report);
    for (const key of ["map", "enum", "default"] as const) {
      const values = key === "default" ? [field.default] : Object.values(field[key] ?? {});
      const stray = values.find(
        (value) =>
          value !== undefined && !(value === null && (key === "map" || isNullable(field))) && !fitsType(field, value),
      );
      if (stray !== undefined)
        report(field, key, `${key}: expected a value of type ${field.type}, found ${JSON.stringify(stray)}`);
    }
    for (const inner of [field.items, ...Object.values(field.fields ?? {})]) if (inner) check(inner);
  };
  Object.values(fields).forEach(check);
}

function checkDatePattern(field: Field, pattern: string, report: Report): void {
  try {
    shapeOf(pattern);
    if (field.type !== "time") report(field, "pattern", "only a time has a pattern");
  } catch (error) {
    report(field, "pattern", `pattern: ${(error as Error).message}`);
  }
}

function fitsType(field: Field, value: unknown): boolean {
  const type = jsonType(field);
  if (type === "integer") return Number.isInteger(value);
  return value !== null && type === (Array.isArray(value) ? "array" : typeof value);
}
