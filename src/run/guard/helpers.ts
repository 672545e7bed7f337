import type { Env } from "../../../adapters/types.js";
import { inPackage } from "../../support/paths.js";
import { shellWord } from "../../support/quote.js";
import type { Run } from "../process/types.js";

/** The line with which bin/internal/helper gives up. */
export const HELPER_REFUSAL = /^clispec-wrap: refused to wait for an (editor|askpass)/m;

/** Editors that leave the file as it is. bin/internal/helper knows the same ones. */
const DOES_NOTHING = /^(:|(\/usr)?(\/bin\/)?(true|cat))$/;

const internal = (name: string) => inPackage("bin", "internal", name);

/**
 * The environment of an unattended tool, in which no editor, pager or askpass program starts. The variables that name
 * one get a stand-in, which runs the caller's program only if that is plainly automation.
 */
export function unattendedEnv(run: Run, terminal?: string): Env {
  const { helpers = {}, unattended_env = {} } = run.behaviour;
  const env: Env = { ...run.env, ...generalEditors(run.env), PAGER: "cat", CLISPEC_WRAP_TERMINAL: terminal };
  for (const [name, value] of Object.entries(unattended_env)) {
    env[name] = value === "{terminal}" ? terminal : (value ?? undefined);
  }
  for (const [name, role] of Object.entries(helpers)) {
    if (role === "pager") env[name] = "cat";
    else if (role === "askpass") Object.assign(env, askpassVariables(run, name));
    else if (role !== "none") Object.assign(env, editorVariables(run, name, role));
  }
  return env;
}

function generalEditors({ EDITOR, VISUAL }: Env): Env {
  const harmlessOrRefused = (editor = "") => (DOES_NOTHING.test(editor) ? editor : shellWord(internal("editor")));
  return { EDITOR: harmlessOrRefused(EDITOR), VISUAL: harmlessOrRefused(VISUAL || EDITOR) };
}

function editorVariables(run: Run, name: string, role: "editor" | "accept"): Env {
  const helper = shellWord(internal("helper"));
  const own = run.env[name] || undefined;
  if (own && DOES_NOTHING.test(own)) return {};
  const standIn = { [name]: `${helper} ${role} ${name}` };
  // Under another wrapped call, the variable holds that call's stand-in, and the caller's program is set aside already.
  if (own?.startsWith(`${helper} `)) return standIn;
  return { ...standIn, [`CLISPEC_WRAP_HELPER_${name}`]: own, [`CLISPEC_WRAP_SETTING_${name}`]: lookup(run, name) };
}

function askpassVariables(run: Run, name: string): Env {
  const { only_if: conditions, setting, otherwise } = run.behaviour.helper_sources?.[name] ?? {};
  if (conditions && !isForced(run, name)) return {};
  const standIn = internal(conditions ? "askpass-forced" : "askpass");
  const slot = conditions ? "FORCED_ASKPASS" : "ASKPASS";
  const own = run.env[name];
  if (own === standIn) return { ...conditions };
  if (own) return { ...conditions, [name]: standIn, [`CLISPEC_WRAP_HELPER_${slot}`]: own };
  // A tool complains of a stand-in that gives no answer, so it gets one only where there may be a program to run.
  const mayHaveProgram = (setting && mentions(run, setting)) || (otherwise && isForced(run, otherwise));
  return mayHaveProgram ? { [name]: standIn, [`CLISPEC_WRAP_SETTING_${slot}`]: lookup(run, name) } : { [name]: "" };
}

/** The shell command with which a stand-in finds what the tool would have started in its place. */
function lookup(run: Run, name: string): string | undefined {
  const { read, otherwise } = run.behaviour.helper_sources?.[name] ?? {};
  const fallsBack = otherwise && (!run.behaviour.helper_sources?.[otherwise]?.only_if || isForced(run, otherwise));
  return fallsBack ? `${read ?? "false"} || printf 'command\\t%s' "$${otherwise}"` : read;
}

function isForced({ behaviour, env }: Run, name: string): boolean {
  const conditions = behaviour.helper_sources?.[name]?.only_if;
  return Boolean(conditions && env[name] && Object.entries(conditions).every(([key, value]) => env[key] === value));
}

const mentions = ({ args, env }: Run, setting: string): boolean =>
  [...args, ...Object.values(env)].some((text) => text?.toLowerCase().includes(setting.toLowerCase()));
