import type { Lookup } from "../../manifest/load/find.js";
import { checkAgents } from "./agents.js";
import type { Finding } from "./finding.js";
import { checkGuard } from "./guard.js";
import { checkManifests } from "./manifests.js";
import { checkShells } from "./shell.js";
import { checkTools } from "./tools.js";

/** Tries each part. Nothing needs to be writable, so this also works in an agent's sandbox. */
export async function examine(lookup: Lookup): Promise<Finding[]> {
  const { env } = lookup;
  const checks = [checkGuard(env), checkShells(env), checkAgents(env), checkManifests(lookup), checkTools(lookup)];
  return (await Promise.all(checks)).flat();
}

/** For a person. What needs attention comes last, where it stays on the screen. */
export function asText(findings: Finding[]): string {
  const [fine, faulty] = [findings.filter(({ fix }) => !fix), findings.filter(({ fix }) => fix)];
  const lines = [...fine, ...faulty].flatMap(({ status, check, subject, finding, fix }) => [
    `${status.padEnd(8)}${check} ${subject}: ${finding}`,
    ...(fix ? [`        ${fix}`] : []),
  ]);
  // What a tool printed must not reach the terminal as commands.
  return `${lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n")}\n`;
}
