import { basename } from "node:path";
import { agentNamed } from "./agents/index.js";
import type { SetupPlan } from "./plan.js";
import type { Choices } from "./record.js";
import type { Place } from "./types.js";

export interface SetupRequest {
  remove: boolean;
  explain: boolean;
  choices: Choices;
}

/** What `setup` prints: a document, and the same for a person. */
export function report(place: Place, plan: SetupPlan, request: SetupRequest) {
  const files = plan.changes.map(({ path, action, edits }) => ({
    path,
    action,
    settings: edits.map((edit) => [edit.path.join("."), JSON.stringify(edit.value)].filter(Boolean).join(": ")),
  }));
  const notes = request.remove ? [] : notesOn(place, request.choices);
  const warnings = plan.warnings.map(({ finding, fix }) => `${finding}. ${fix}`);
  const single = {
    agent: place.agentName,
    project: place.project ?? null,
    changed: files.length > 0 && !request.explain,
    files,
    notes,
    warnings,
  };
  const sign = request.remove ? "-" : "+";
  const lines = [
    headline(place, files.length > 0, request),
    ...files.flatMap(({ path, action, settings }) => [
      `  ${action} ${path}`,
      ...(request.explain ? settings.map((setting) => `    ${sign} ${setting}`) : []),
    ]),
    ...notes,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  return { single, text: `${lines.join("\n")}\n` };
}

function headline({ agentName }: Place, hasChanges: boolean, { remove, explain }: SetupRequest): string {
  if (!hasChanges) return remove ? `${agentName} is not set up here.` : `${agentName} is already set up in this way.`;
  if (explain) return "Nothing was written. Without --explain, setup would:";
  return remove ? `${agentName} gets the real tools again.` : `${agentName} is set up, from its next start on.`;
}

function notesOn({ agentName, project, env }: Place, { readOnly, tools, output, timeout }: Choices): string[] {
  const scope = tools?.join(", ") ?? "the tools that have a manifest";
  const hasOtherShell = env.SHELL && !["bash", "zsh"].includes(basename(env.SHELL));
  return [
    output && `The agent's calls get --output ${output}.`,
    timeout && `The agent's calls get --timeout ${timeout}.`,
    readOnly &&
      `--read-only holds for ${scope}, typed by name. It does not stop other programs, scripts, redirections or the agent's own file tools.`,
    readOnly &&
      hasOtherShell &&
      `It holds only if the agent runs its commands in bash or zsh, and your shell is ${env.SHELL}.`,
    readOnly && `It does not hold when ${agentName} runs ${agentNamed(agentName).skipsSetup}.`,
    project && "These settings name files on this machine, so keep them out of version control.",
  ].filter((note) => typeof note === "string" && note !== "") as string[];
}
