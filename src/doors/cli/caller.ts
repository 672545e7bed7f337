import { readFileSync } from "node:fs";
import { toText } from "../../../adapters/bytes.js";
import type { Env } from "../../../adapters/types.js";
import { attempt } from "../../support/attempt.js";

const SET_ASIDE = { _CW_OPTIONS: "NODE_OPTIONS", _CW_CERTS: "NODE_EXTRA_CA_CERTS" };

/** This process's arguments. Node replaces bytes that are not UTF-8, so those are read again. */
export function callerArgs(): string[] {
  const args = process.argv.slice(2);
  return (args.some(isLossy) && exactWords("cmdline")?.slice(-args.length)) || args;
}

/** The environment as the caller had it, with what the launcher set aside. */
export function callerEnv(): Env {
  const env: Env = { ...process.env };
  for (const entry of (Object.values(env).some(isLossy) && exactWords("environ")) || []) {
    const at = entry.indexOf("=");
    env[entry.slice(0, at)] = entry.slice(at + 1);
  }
  for (const [aside, name] of Object.entries(SET_ASIDE)) {
    if (env[aside]) env[name] = env[aside];
    env[aside] = undefined;
  }
  return env;
}

const isLossy = (text = "") => text.includes("\ufffd");

const exactWords = (file: string) =>
  attempt(() =>
    toText(readFileSync(`/proc/self/${file}`))
      .split("\0")
      .slice(0, -1),
  );
