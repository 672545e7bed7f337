import { Ajv } from "ajv";
import schema from "../../../manifests/manifest.schema.json" with { type: "json" };

const isRegex = (pattern: string): boolean => {
  try {
    return new RegExp(pattern) instanceof RegExp;
  } catch {
    return false;
  }
};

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
