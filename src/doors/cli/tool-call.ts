import { lstatSync } from "node:fs";
import { withExactBytes } from "../../../adapters/convert/exact-bytes.js";
import type { Raw } from "../../../adapters/types.js";
import { explain } from "../../describe/explain.js";
import { findManifest } from "../../manifest/load/find.js";
import { freeSpelling, optionSpelled } from "../../manifest/spellings.js";
import type { Manifest } from "../../manifest/types.js";
import { FORMATS, OPTIONS, type Option, optionsFromEnv } from "../../options/options.js";
import { takeOptions } from "../../options/take-options.js";
import { audienceOf, viewNameFor } from "../../plan/audience.js";
import { followLauncher } from "../../plan/launch.js";
import { makePlan } from "../../plan/plan.js";
import type { Plan, Request } from "../../plan/types.js";
import { formatDocument } from "../../render/formats.js";
import { findTool } from "../../run/process/find-tool.js";
import type { Ending } from "../../run/routes/types.js";
import { attempt } from "../../support/attempt.js";
import { stdout } from "../../support/channel.js";
import { printCall } from "./print.js";
import { stderrIsRedirected } from "./streams.js";

/** `clispec-wrap TOOL -- ARGS`. Options among the arguments end up in `request.options`. */
export async function callTool(typed: Request): Promise<Ending> {
  const lookup = { manifest: typed.options.manifest, env: typed.env };
  const withoutOptions = (words: string[], owner?: Manifest) =>
    owner ? takeOptions(words, typed.options, { recognise: freeOption(owner), leadingOnly: true }) : words;
  const named = await findManifest(typed.tool, lookup);
  const { manifest, ...call } = await followLauncher(
    named,
    { ...typed, args: withoutOptions(typed.args, named) },
    lookup,
  );
  const request = { ...typed, tool: call.tool, stderrIsRedirected };
  const args = manifest === named ? call.args : withoutOptions(call.args, manifest);
  const schema = manifest && args[0] === "schema" && (await askedSchema(manifest, { ...request, args }));
  if (schema) return printDocument(request.options.output === "yaml" ? "yaml" : "json", schema);

  const plan = await makePlan(manifest, { ...request, args });
  Object.assign(request.options, plan.options);
  if (plan.options.explain) return printDocument(plan.format, withExactBytes(explain(plan)));
  if (manifest && args.length === 1 && args[0] === "--help" && !plan.keepsToolBytes) return printHelp(manifest, plan);
  return printCall(plan);
}

export async function printDocument(format: Plan["format"], document: Raw): Promise<Ending> {
  await stdout.write(formatDocument(format, document));
  return { exitCode: 0 };
}

/** Recognises the wrapper's options in the spellings that the tool leaves free. */
const freeOption = (manifest: Manifest) => (word: string) =>
  optionSpelled(word, (spelling) => manifest.owned.includes(spelling));

/** The schema, unless the real tool would have carried this call out. */
async function askedSchema(manifest: Manifest, request: Request): Promise<Raw | undefined> {
  const { schemaWord, hasSubcommands } = manifest;
  if (schemaWord === "taken" || (schemaWord === "path" && attempt(() => lstatSync("schema")))) return undefined;
  const { commandsUnder, toolSchema } = await import("../../describe/schema.js");
  const options = { ...request.options };
  const path = takeOptions(request.args.slice(1), options, { recognise: freeOption(manifest) });
  if (!hasSubcommands && schemaWord === "path" && commandsUnder(manifest, path).length === 0) return undefined;
  Object.assign(request.options, options);
  const all = { ...optionsFromEnv(request.env), ...options };
  const view = viewNameFor(audienceOf(request, all), "json", options, all);
  return toolSchema(manifest, path, options.shim ? "text" : "json", view);
}

async function printHelp(manifest: Manifest, plan: Plan): Promise<Ending> {
  const { name, short } = freeSpelling(OPTIONS[0] as Option, manifest.owned);
  const schema =
    manifest.schemaWord === "taken" ? `clispec-wrap schema ${manifest.name}` : `${manifest.name} schema [COMMAND]`;
  const lines = [
    `${manifest.name} through clispec-wrap: ${manifest.description}`,
    `  ${schema}: its commands, arguments, fields and errors, as JSON`,
    `  ${[short, name].filter(Boolean).join(", ")} ${FORMATS.join("|")}: the output format`,
  ];
  await stdout.write(`${lines.join("\n")}\n\n`);
  if (!findTool(plan.tool, plan.env)) return { exitCode: 0 };
  // Tools differ in what they exit with after their help, and none of that is a failure.
  const help = await printCall({
    ...plan,
    ...plan.untouched,
    route: "unparsed",
    wrapsText: false,
    keepsToolBytes: !plan.options.readOnly,
  });
  return plan.options.readOnly ? help : { exitCode: 0 };
}
