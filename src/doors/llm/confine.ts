import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Given } from "../../describe/tools/argv.js";
import { argumentOf } from "../../describe/tools/parameters.js";
import { WrapError } from "../../errors/error.js";
import type { Plan } from "../../plan/types.js";
import { attempt } from "../../support/attempt.js";
import { namedPaths, patchedPaths } from "./named-paths.js";
import { isInside, placesOf, realPath } from "./real-path.js";

/** The folders that a model's calls may name. */
export interface Roots {
  folders: string[];
  /** Whether they bind reading too, as those given with `--root` do. */
  bindReading: boolean;
}

/** Reading one of these reads no file. */
const NOT_FILES = ["/dev/null", "/dev/stdin"];

/** The roots that the host has named, or else the MCP client's, or else the working directory. */
export function rootsOf(named: string[] | undefined, cwd = process.cwd(), clientRoots: string[] = []): Roots {
  const folders = named ?? (clientRoots.length > 0 ? clientRoots : ["."]);
  const missing = named?.find((folder) => !attempt(() => statSync(resolve(cwd, folder)).isDirectory()));
  if (missing !== undefined) throw new WrapError("usage", `the root ${missing} is not a folder`);
  return { folders: folders.map((folder) => realPath(resolve(cwd, folder))), bindReading: named !== undefined };
}

/** Refuses the values that a manifest does not allow to a model. */
export function checkValues(given: Given[]): void {
  for (const { parameter, words } of given) {
    const allowed = argumentOf(parameter)?.model_values;
    const refused = allowed === undefined ? undefined : words.find((word) => !new RegExp(allowed).test(word));
    if (refused === undefined) continue;
    throw new WrapError("policy_denied", `a model may not give ${JSON.stringify(refused)} as ${parameter.name}`, {
      hint: "Such a value can make the tool run a program or reach outside the roots. Ask the user to run this",
    });
  }
}

/** Refuses a call that would reach outside the roots, or change a file that names programs to run. */
export function checkPaths(plan: Plan, given: Given[], { folders, bindReading }: Roots): void {
  const changes = plan.policy.mayChange;
  if (!changes && !bindReading) return;
  const patterns = (plan.behaviour.protected_paths ?? []).map((pattern) => new RegExp(pattern, "is"));

  const check = (path: string, isChanged: boolean, subject = "") => {
    const places = placesOf(path, isChanged);
    const outside = places.find((place) => !folders.some((folder) => isInside(folder, place)));
    if (outside !== undefined) {
      throw new WrapError("policy_denied", `${subject}${outside} is outside the folders that a model may use`, {
        hint: `Keep cwd and every path inside ${folders.join(", ")}`,
      });
    }
    const guarded = [...places, resolve(path)].find((place) => patterns.some((pattern) => pattern.test(place)));
    if (isChanged && guarded !== undefined) {
      throw new WrapError("policy_denied", `${subject}${guarded} is protected, since it can name programs to run`, {
        hint: "Ask the user to make this change",
      });
    }
  };

  const cwd = realPath(resolve(plan.cwd ?? "."));
  let namesItsTarget = false;
  for (const { path, onlyRead, isOperand } of namedPaths(given, cwd, plan.env.HOME ?? homedir())) {
    const isChanged = changes && !onlyRead;
    if (isChanged || (bindReading && !NOT_FILES.includes(path))) check(path, isChanged);
    namesItsTarget ||= isOperand && (isChanged || !changes);
  }
  if (changes) for (const { path } of patchedPaths(plan.command, given, cwd)) check(path, true);
  // `rm PATH` acts on that path from anywhere. `unzip ARCHIVE` and a subcommand act on the folder in which they run.
  const choseCwd = given.some(({ parameter }) => parameter.setting === "cwd");
  if (choseCwd || !namesItsTarget || plan.manifest?.hasSubcommands) check(cwd, changes, "the working directory ");
}
