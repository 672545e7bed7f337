// Builds dist/: the call bundle with its code cache, the ES modules, and the compiled built-in manifests.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { execaSync } from "execa";

process.chdir(join(import.meta.dirname, ".."));
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/manifests", { recursive: true });
await import("./build-shim.js");

// Dependencies are loaded from node_modules. The small libraries among devDependencies become part of the build.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies),
  logLevel: "warning",
};
const commonJs = { ...common, format: "cjs", define: { "import.meta.dirname": "__dirname" } };

/** What src/doors/start.ts runs from a code cache: one function, which gives the bundle's exports. */
const cacheable = {
  ...commonJs,
  minify: true,
  supported: { "dynamic-import": false },
  banner: { js: "(function(require,__dirname){const module={};" },
  footer: { js: "return module.exports})" },
};

/** Keeps the adapters out of the call bundle, so that a call loads only its own tool's. */
const adaptersApart = {
  name: "adapters apart",
  setup: (builder) =>
    builder.onLoad({ filter: /import-adapter\.ts$/ }, () => ({
      contents: 'export const importAdapter = async (file) => require(["./adapters/", file, ".cjs"].join(""));',
    })),
};

/** Leaves an import to be loaded from a file of its own in dist/. */
const apart = (filter, path) => ({
  name: "apart",
  setup: (builder) => builder.onResolve({ filter }, () => ({ path, external: true })),
});

await Promise.all([
  build({
    ...commonJs,
    entryPoints: ["gettext-parser", "htmlparser2", "semver", "string-width"].map((name) => ({ in: name, out: name })),
    outdir: "dist/libraries",
    outExtension: { ".js": ".cjs" },
  }),
  build({
    ...commonJs,
    entryPoints: { start: "src/doors/start.ts", "import-file": "src/manifest/load/import-file.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    plugins: [apart(/commands\/run\.js$/, "./commands.js")],
  }),
  build({
    ...cacheable,
    entryPoints: ["src/doors/cli/main.ts"],
    outfile: "dist/call.cjs",
    plugins: [apart(/import-file\.js$/, "./import-file.cjs"), adaptersApart],
  }),
  build({
    ...common,
    entryPoints: {
      commands: "src/doors/commands/run.ts",
      library: "src/doors/library/index.ts",
      parsers: "adapters/parsers/kit.ts",
      "built-ins": "src/manifest/compile/built-ins.ts",
      derived: "src/describe/docs/derived.ts",
    },
    format: "esm",
    splitting: true,
    outdir: "dist",
  }),
]);

const { compileBuiltIns } = await import("../dist/built-ins.js");
try {
  for (const [name, packed] of compileBuiltIns()) writeFileSync(join("dist/manifests", name), packed);
} catch (error) {
  console.error(error.kind ? error.message : error);
  process.exit(1);
}

const packed = readdirSync("dist/manifests").map((name) => readFileSync(`dist/manifests/${name}`, "utf8"));
const adapters = [...packed.join("").matchAll(/"(?:module|rewrite)":"([\w/-]+)/g)].map(([, file]) => file);
await build({
  ...cacheable,
  entryPoints: [...new Set(adapters)].map((file) => ({ in: `adapters/tools/${file}.ts`, out: file })),
  outdir: "dist/adapters",
  outExtension: { ".js": ".cjs" },
});

const { recordTypes } = await import("../dist/derived.js");
writeFileSync("dist/library.d.ts", readFileSync("src/doors/library/api.d.ts", "utf8") + (await recordTypes()));

// A user's cached manifest is good for one build: of the compiler, and of the built-in ones that it may extend.
const id = createHash("sha256").update(readFileSync("dist/call.cjs")).update(packed.join(""));
writeFileSync("dist/build-id", id.digest("hex"));

// Each of these calls adds the functions that it ran to the code cache.
for (const call of [
  "df -- .",
  "ls -- -l",
  "git -- log -1",
  "git -- status",
  "git -- diff --stat",
  "grep -- -n x package.json",
  "find -- bin",
  "true --",
]) {
  execaSync("bin/clispec-wrap", call.split(" "), { env: { _CW_WARM: "1" }, stdio: "ignore", reject: false });
}
