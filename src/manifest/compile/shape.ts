import { Ajv } from "ajv";
import schema from "../../../manifests/manifest.schema.json" with { type: "json" };
import { succeeds } from "../../support/attempt.js";

const isRegex = (pattern: string): boolean => succeeds(() => new RegExp(pattern));

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
  formats: { regex: isRegex },
});

export const validateShape = ajv.compile(schema);
