import { holds } from "../../adapters/condition.js";
import type { BriefChange, Rewrite, Rewritten } from "../../adapters/types.js";
import { loadExport } from "../manifest/load/modules.js";
import type { Behaviour, Command, Manifest } from "../manifest/types.js";
import { type Options, optionsFromEnv } from "../options/options.js";
import { machineArgs, untouchedArgs } from "./argv.js";
import { audienceOf, pageBytesFor, viewNameFor } from "./audience.js";
import { declaredFor, highest } from "./declared.js";
import { isStructured, resolveFormat } from "./format.js";
import { envForBytes, envForParsing } from "./locale.js";
import { decideLog, withoutOutcomes } from "./log.js";
import { decidePolicy } from "./policy.js";
import { type Route, route, withStrictOrder } from "./route.js";
import type { BytesPlan, Plan, Request } from "./types.js";
import { briefView, fullView, type View, withNamedFields } from "./view.js";

/** Decides what to run and how to read it. It starts nothing, and looks at nothing but its arguments and the clock. */
export async function makePlan(manifest: Manifest | undefined, request: Request): Promise<Plan> {
  const routed = withStrictOrder(route(manifest, request.args), manifest, request.env);
  const { command, call } = routed;
  const given = { ...request.options, ...routed.options };
  const declared = declaredFor(manifest, routed);
  const { behaviour } = declared;
  const machine = machineArgs(routed, behaviour);
  const rewritten = await rewrite(routed, machine.args, request);
  const effects = highest([declared.effects, rewritten.effects]);
  const namesLimit = given.limit !== undefined;
  const byName = manifest !== undefined && request.tool === manifest.name;

  const common = {
    tool: (byName && manifest.executable) || request.tool,
    leadingArgs: (byName && manifest.leadingArgs) || [],
    manifest,
    call,
    untouched: { args: untouchedArgs(routed), env: request.env },
    globalArgs: machine.globals,
    cwd: request.cwd,
    effects,
    behaviour,
    policy: decidePolicy({ effects, behaviour, command, pipedStdin: request.pipedStdin, namesLimit }),
    ...callerSettings(request, given, command, behaviour),
  };
  const { options, format, audience } = common;
  const bytesPlan = (way: BytesPlan["route"], why: string, args: string[]): BytesPlan => ({
    ...common,
    route: way,
    why,
    command,
    args,
    behaviour: way === "opaque" && behaviour.log ? withoutOutcomes(behaviour) : behaviour,
    env: envForBytes(request.env, common),
    wrapsText: way === "unparsed" && !common.keepsToolBytes && isStructured(options.output),
  });
  const added = (command && !common.attended && behaviour.unattended_add) || [];
  const asBytes = (way: BytesPlan["route"], why: string) => bytesPlan(way, why, untouchedArgs(routed, added));

  const unparsed = routed.undeclared ?? declared.unparsed ?? rewritten.unparsed;
  if (declared.opaque || rewritten.opaque) return asBytes("opaque", routed.undeclared ?? "the output is opaque");
  if (!command || unparsed) return asBytes("unparsed", unparsed ?? "no command fits");
  if (format === "text") return asBytes("text", "the text format is the tool's own output");

  const viewName = viewNameFor(audience, format, given, options);
  const rules = [...command.brief.filter(({ when }) => holds(when, call)), rewritten.brief ?? {}];
  const canGiveText = options.shim === "typed" && viewName === "brief" && !common.selects && !given.output;
  if (canGiveText && isBetterAsText(command, rules)) return asBytes("text", "the tool's own text serves a model best");
  if (canGiveText && behaviour.log && request.stderrIsRedirected?.()) {
    return asBytes("text", "stderr goes to a file, which must get the tool's own bytes");
  }

  const args = [...machine.globals, ...machine.path, ...added, ...(rewritten.args ?? machine.args)];
  // What a tool prints for other arguments is not the text that the caller asked for.
  const runsAsTyped = args.join("\0") === untouchedArgs(routed, added).join("\0");
  const view = viewName === "brief" ? briefView(command, rules) : fullView(command);
  return {
    ...common,
    route: "parsed",
    why: "the command and all its flags are declared",
    command,
    args,
    env: envForParsing(request.env, behaviour, rewritten.env),
    view: narrowed(view, command, options, common.policy.mayChange),
    log: decideLog(behaviour, command, rules, canGiveText && runsAsTyped),
    fallback: bytesPlan("unparsed", "the installed tool rejects what its manifest adds", common.untouched.args),
  };
}

/** What follows from who is calling, and from the wrapper's options. `given` are the options of the call itself. */
function callerSettings(request: Request, given: Options, command: Command | undefined, behaviour: Behaviour) {
  const options = { ...optionsFromEnv(request.env), ...given };
  const selects = Boolean(given.fields || given.limit !== undefined || given.offset);
  const keepsToolBytes = options.shim === "piped" && !selects && !given.output && !given.view && !given.explain;
  const audience = audienceOf(request, options);
  const circumstances = {
    terminal: audience === "person",
    stream: command?.outputKind === "stream",
    selects: selects || given.view !== undefined,
  };
  const answersItself = options.yes === true && behaviour.prompts?.some(({ kind }) => kind === "confirmation");
  return {
    options,
    selects,
    keepsToolBytes,
    audience,
    format: keepsToolBytes ? ("text" as const) : resolveFormat(options, circumstances),
    pageBytes: pageBytesFor(audience, options),
    attended: request.terminals?.stdin === true && !options.noInput && !answersItself,
    deadline: options.timeout ? Date.now() + options.timeout * 1000 : undefined,
  };
}

async function rewrite({ command, call, undeclared }: Route, args: string[], { env }: Request): Promise<Rewritten> {
  if (!command?.rewrite || undeclared) return {};
  return (await loadExport<Rewrite>(command.rewrite, "rewrite"))(call, args, env) ?? {};
}

const isBetterAsText = (command: Command, rules: BriefChange[]) =>
  rules.findLast(({ text }) => text !== undefined)?.text ?? command.outputKind === "stream";

function narrowed(view: View, command: Command, { fields }: Options, mayChange: boolean): View {
  const hasChanged = mayChange && command.cardinality === "single";
  return fields ? withNamedFields(view, command.fields, fields, hasChanged ? ["changed"] : []) : view;
}
