import { readFileSync } from "node:fs";
import { toText } from "../../../adapters/bytes.js";
import type { Env } from "../../../adapters/types.js";
import { attempt } from "../../support/attempt.js";

/** The variables that are kept from the wrapper's own Node, by the names under which they are set aside. */
const SET_ASIDE = { _CW_OPTIONS: "NODE_OPTIONS", _CW_CERTS: "NODE_EXTRA_CA_CERTS" };

/** This process's arguments. Node replaces bytes that are not UTF-8, so those are read again. */
export function callerArgs(): string[] {
  const args = process.argv.slice(2);
  return (args.some(isLossy) && exactWords("cmdline")?.slice(-args.length)) || args;
}

/** The environment as the caller had it, before bin/clispec-wrap or a shim changed it. Call this only once. */
export function callerEnv(): Env {
  const copy = takeLaunchersCopy();
  const env = copy ?? ownEnv();
  // Where sh is bash, it has overwritten `_`, which is how a call under nohup is recognised.
  if (copy?._) process.env._ = copy._;
  for (const [aside, name] of Object.entries(SET_ASIDE)) {
    if (env[aside] !== undefined) env[name] = env[aside] || undefined;
    env[aside] = undefined;
  }
  return env;
}

/** The copy that bin/clispec-wrap makes where there is a /proc. It is removed, so that no child inherits it. */
function takeLaunchersCopy(): Env | undefined {
  const parts: string[] = [];
  for (let name = "_CW_ENVIRON_0"; process.env[name]; name = `_CW_ENVIRON_${parts.length}`) {
    parts.push(process.env[name] as string);
    delete process.env[name];
  }
  return parts.length > 0 ? toEnv(splitWords(Buffer.from(parts.join(""), "base64"))) : undefined;
}

function ownEnv(): Env {
  const env: Env = { ...process.env };
  return Object.values(env).some(isLossy) ? { ...env, ...toEnv(exactWords("environ") ?? []) } : env;
}

function toEnv(entries: string[]): Env {
  const env: Env = {};
  for (const entry of entries) {
    const at = entry.indexOf("=");
    if (at > 0) env[entry.slice(0, at)] = entry.slice(at + 1);
  }
  return env;
}

const isLossy = (text = "") => text.includes("\ufffd");

const splitWords = (bytes: Buffer) => toText(bytes).split("\0").slice(0, -1);

const exactWords = (file: string) => attempt(() => splitWords(readFileSync(`/proc/self/${file}`)));
