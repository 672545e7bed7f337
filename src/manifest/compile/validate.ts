import type { ErrorObject } from "ajv";
import { nearest, suggestion } from "../../errors/nearest.js";
import { type Problem, placeOf } from "./problems.js";
import { validateShape } from "./shape.js";

const TYPE_WORDS: Record<string, string> = {
  object: "a mapping",
  array: "a list",
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
};

/** Checks one file against the published JSON Schema. What is wrong is taken out, so that the rest can be checked. */
export function shapeProblems(root: object): Problem[] {
  if (validateShape(root)) return [];
  const errors = (validateShape.errors ?? []).filter(
    (error) => error.keyword !== "if" && error.propertyName === undefined,
  );
  const faults = errors.map((error) => {
    const keys = error.instancePath
      .split("/")
      .slice(1)
      .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const key = keys.pop();
    const owner = keys.reduce<object>((value, step) => (value as Record<string, object>)[step] as object, root);
    return { error, owner, key, parentKey: keys.at(-1) };
  });
  const problems = faults.map(toProblem);
  for (const { error, owner, key } of faults) {
    if (key !== undefined && !error.params.additionalProperty && !error.params.propertyName)
      Reflect.deleteProperty(owner, key);
  }
  return problems;
}

interface Fault {
  error: ErrorObject;
  owner: object;
  key?: string;
  parentKey?: string;
}

function toProblem({ error, owner, key, parentKey }: Fault): Problem {
  const { params, data } = error;
  const at = (message: string): Problem => ({ ...placeOf(owner, key, "value"), message, spoils: key });
  const name = /^\d+$/.test(key ?? "") ? `an item of ${parentKey}` : (key ?? "the manifest");
  const found = typeof data === "object" && data !== null ? "" : `, found ${JSON.stringify(data)}`;
  switch (error.keyword) {
    case "additionalProperties": {
      const valid = Object.keys(error.parentSchema?.properties ?? {});
      const cutText =
        Reflect.get(data as object, params.additionalProperty) === null &&
        "; inside { }, text with a comma needs quotes";
      const help = suggestion(params.additionalProperty, valid) || cutText || `; expected one of ${valid.join(", ")}`;
      const message = `unknown key ${params.additionalProperty}${help}`;
      return {
        ...placeOf(data as object, params.additionalProperty),
        message,
        spoils: nearest(params.additionalProperty, valid),
      };
    }
    case "propertyNames": {
      const expected = (error.schema as { description?: string }).description;
      const message = `${params.propertyName} is not a valid name: expected ${expected}`;
      return { ...placeOf(data as object, params.propertyName), message };
    }
    case "required":
      return at(`${name} needs ${params.missingProperty}`);
    case "enum": {
      const allowed = params.allowedValues.map(String);
      return at(`${name}: expected one of ${allowed.join(", ")}${found}${suggestion(String(data), allowed)}`);
    }
    case "const":
      return at(`${name}: expected ${JSON.stringify(params.allowedValue)}${found}`);
    case "type": {
      const expected = [params.type].flat().map((type) => TYPE_WORDS[type] ?? type);
      const quote = expected.includes("text") && found && data !== null ? "; put it in quotes" : "";
      return at(`${name}: expected ${expected.join(" or ")}${found}${quote}`);
    }
    case "format":
      return at(`${name}: expected a JavaScript regular expression${found}`);
    default:
      return at(`${name}: ${error.message}${found}`);
  }
}
