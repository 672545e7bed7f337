import { readdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { toWrapError } from "../../errors/error.js";
import { namesIn } from "../../manifest/files.js";
import { type Lookup, requireManifest } from "../../manifest/load/find.js";
import { succeeds } from "../../support/attempt.js";
import { userFolder } from "../../support/paths.js";
import { about, type Finding } from "./finding.js";

/** Loads every manifest in the user's own folders. */
export async function checkManifests(lookup: Lookup): Promise<Finding[]> {
  const named = (lookup.env.CLISPEC_WRAP_PATH ?? "").split(":").filter(Boolean);
  const config = userFolder("CONFIG", lookup.env);
  const findings: Finding[] = [];
  for (const folder of named) findings.push(...(await checkFolder(folder, true, lookup)));
  if (config) findings.push(...(await checkFolder(join(config, "manifests"), false, lookup)));
  return findings;
}

async function checkFolder(path: string, isNamed: boolean, { env }: Lookup): Promise<Finding[]> {
  const folder = about("manifests", path);
  if (isNamed && !succeeds(() => readdirSync(path))) {
    return [folder.warning("It is no folder that can be read", "Make it one, or take it out of CLISPEC_WRAP_PATH.")];
  }
  const findings: Finding[] = [];
  if (!isAbsolute(path)) {
    findings.push(folder.warning("It changes with the working folder", "Give its full path in CLISPEC_WRAP_PATH."));
  }
  const names = namesIn(path);
  for (const name of names) {
    await requireManifest(name, { env: { ...env, CLISPEC_WRAP_PATH: path } }).catch((error) => {
      findings.push(folder.problem(toWrapError(error).message, `Mend it. Until then, every call of ${name} fails.`));
    });
  }
  return findings.length > 0
    ? findings
    : [folder.ok(names.length > 0 ? `These load: ${names.join(", ")}` : "It has none")];
}
