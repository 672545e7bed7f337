import type { Env, Rewrite, Rewritten } from "../../adapters/types.js";
import { combineBehaviours } from "../manifest/behaviour.js";
import { baseBehaviour } from "../manifest/load/find.js";
import { loadExport } from "../manifest/load/modules.js";
import type { Behaviour, Manifest } from "../manifest/types.js";
import { optionsFromEnv } from "../options/options.js";
import { machineArgs, untouchedArgs } from "./argv.js";
import { holds, tokensOf } from "./call.js";
import { isStructured, resolveFormat } from "./format.js";
import { neutralLocale, speaksEnglish, withVariables } from "./locale.js";
import { type Route, route } from "./route.js";
import type { Plan, Request } from "./types.js";

const EFFECTS: Plan["effects"][] = ["read_only", "idempotent", "non_idempotent", "unknown"];

/** Decides what to run and how to read it. It starts nothing and looks at nothing but its arguments. */
export async function makePlan(manifest: Manifest | undefined, request: Request): Promise<Plan> {
  const routed = route(manifest, request.args);
  const { command, call } = routed;
  const given = { ...request.options, ...routed.options };
  const options = { ...optionsFromEnv(request.env), ...given };
  const paged = Boolean(given.fields || given.limit !== undefined || given.offset);
  const transparent = options.shim === "piped" && !paged && !given.output && !given.explain;
  const stream = command?.outputKind === "stream";
  const format = transparent ? "text" : resolveFormat(options, { terminal: request.terminals?.stdout, stream, paged });

  const declared = declaredFor(manifest, routed);
  const { behaviour } = declared;
  const machine = machineArgs(routed, behaviour);
  const rewrite =
    command?.rewrite && !routed.undeclared ? await loadExport<Rewrite>(command.rewrite, "rewrite") : undefined;
  const rewritten = rewrite?.(call, machine.args, request.env) ?? {};
  const effects = highest([declared.effects, rewritten.effects]);
  const [way, why] = chooseRoute(routed, [declared, rewritten], format);

  const env =
    behaviour.locale === "neutral" && !transparent ? localeFor(request.env, way, effects, format) : request.env;
  const untouched = { args: untouchedArgs(routed), env: request.env };
  const answers = options.yes === true && behaviour.prompts?.some(({ kind }) => kind === "confirmation");
  const attended = request.terminals?.stdin === true && !options.noInput && !answers;
  const added = (command && !attended && behaviour.unattended_add) || [];
  return {
    tool: request.tool,
    manifest,
    command,
    call,
    route: way,
    why,
    args:
      way === "parsed"
        ? [...machine.globals, ...machine.path, ...added, ...(rewritten.args ?? machine.args)]
        : untouchedArgs(routed, added),
    globalArgs: machine.globals,
    untouched,
    env: way === "parsed" ? withVariables(env, { ...behaviour.env, ...rewritten.env }) : env,
    cwd: request.cwd,
    effects,
    behaviour,
    options,
    format,
    paged,
    wrapsText: !transparent && isStructured(options.output),
    transparent,
    attended,
    forModel: request.forModel === true || options.shim === "typed",
  };
}

/** What the manifest says of this very call, with its variants and flags taken into account. */
function declaredFor(manifest: Manifest | undefined, { command, call, globals, pieces, undeclared }: Route) {
  const variants = command?.variants.filter(({ when }) => holds(when, call)) ?? [];
  const flags = tokensOf([...globals, ...pieces]).flatMap(({ flag, negated }) => (flag && !negated ? [flag] : []));
  const layers: Behaviour[] = [baseBehaviour(), manifest?.behaviour ?? {}, command?.behaviour ?? {}, ...variants];
  const behaviour = combineBehaviours(...layers, ...flags);
  behaviour.prompts = behaviour.prompts?.filter(({ when }) => holds(when, call));
  behaviour.errors = behaviour.errors?.filter(({ when }) => holds(when, call));

  const own = variants.findLast(({ effects }) => effects)?.effects ?? command?.effects;
  const effects = highest([undeclared ? "unknown" : own, ...flags.map((flag) => flag.effects)]);
  const native = flags.find((flag) => flag.class === "native");
  const unparsed = native
    ? `${native.name} asks for the tool's own format`
    : variants.find((v) => v.unparsed)?.unparsed;
  return {
    behaviour,
    effects,
    unparsed,
    opaque: command?.outputKind === "opaque" || variants.some(({ opaque }) => opaque),
  };
}

/** Error rules and prompts are in English. A read-only call can keep its language, since it can be asked again. */
function localeFor(env: Env, way: Plan["route"], effects: Plan["effects"], format: string): Env {
  if (way === "parsed") return neutralLocale(env);
  const keeps = effects === "read_only" || (effects === "unknown" && format === "text") || speaksEnglish(env);
  return keeps ? env : neutralLocale(env, ["MESSAGES"]);
}

function chooseRoute({ undeclared }: Route, claims: Rewritten[], format: string): [Plan["route"], string] {
  if (claims.some(({ opaque }) => opaque)) return ["opaque", undeclared ?? "the output is opaque"];
  const reason = undeclared ?? claims.find(({ unparsed }) => unparsed)?.unparsed;
  if (reason) return ["unparsed", reason];
  if (format === "text") return ["text", "the text format is the tool's own output"];
  return ["parsed", "the command and all its flags are declared"];
}

export const highest = (effects: (Plan["effects"] | undefined)[]) =>
  EFFECTS.findLast((level) => effects.includes(level)) ?? "unknown";
