// Holds the direction of imports: a folder may import only from itself and from the folders above it in this list.
const LAYERS = [
  "src/support",
  "adapters",
  "adapters/convert",
  "adapters/parsers",
  "adapters/tools/**",
  "src/errors",
  "src/options",
  "src/manifest",
  "src/manifest/compile",
  "src/manifest/load",
  "src/plan",
  "src/parse",
  "src/render",
  "src/run/process",
  "src/run/guard",
  "src/run/routes",
  "src/run/retry",
  "src/run",
  "src/describe",
  "src/describe/tools",
  "src/describe/docs",
  "src/describe/completions",
  "src/authoring/help",
  "src/authoring/sample",
  "src/authoring",
  "src/doors/llm",
  "src/doors/library",
  "src/doors/mcp",
  "src/doors/shim",
  "src/doors/setup/**",
  "src/doors/doctor",
  "src/doors/cli",
  "src/doors/commands",
  "src/doors",
];

const filesIn = (layer) => (layer.endsWith("/**") ? `^${layer.slice(0, -2)}` : `^${layer}/[^/]+$`);

export default {
  options: { tsPreCompilationDeps: true, includeOnly: "^(src|adapters)/" },
  allowedSeverity: "error",
  allowed: LAYERS.map((layer, index) => ({
    from: { path: filesIn(layer) },
    to: { path: LAYERS.slice(0, index + 1).map(filesIn) },
  })),
};
