import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";

/** The content of adapters/format.ts: the TypeScript types of a manifest, derived from its JSON Schema. */
export function formatTypes() {
  const source = readFileSync(join(import.meta.dirname, "../manifests/manifest.schema.json"), "utf8");
  const bannerComment = "// Generated from manifests/manifest.schema.json by `npm run generate`.";
  const schema = { ...JSON.parse(source, forTypes), title: "ManifestFormat" };
  return compile(schema, "", { bannerComment, ignoreMinAndMaxItems: true, style: { printWidth: 120 } });
}

/** The schema is written for good error messages. This restates a part of it in the terms that give exact types. */
function forTypes(_key, node) {
  if (typeof node !== "object" || node === null || Array.isArray(node)) return node;
  const { allOf, patternProperties: _forAnchors, ...rest } = node;
  if (allOf?.length === 1) return allOf[0];
  if (Object.keys(node).join() === "description" && typeof node.description === "string")
    return { ...node, tsType: "unknown" };
  if (!Array.isArray(node.type) || !(node.properties || node.then)) return rest;

  const literal = /^\^(\w+)\$$/.exec(node.pattern)?.[1];
  const text = node.then ?? (literal ? { const: literal } : { type: "string" });
  const anyOf = node.type.map((type) =>
    type === "string" ? text : ["object", "array"].includes(type) ? { ...rest, type } : { type },
  );
  return { description: node.description, anyOf };
}
