import { WrapError } from "../../../errors/error.js";
import { suggestion } from "../../../errors/nearest.js";
import type { Agent } from "../types.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { pi } from "./pi.js";

const AGENTS = new Map<string, Agent>(Object.entries({ claude, codex, gemini, opencode, pi }));

export const AGENT_NAMES = [...AGENTS.keys()];

export function agentNamed(name: string): Agent {
  const agent = AGENTS.get(name);
  if (agent) return agent;
  throw new WrapError("usage", `unknown agent ${name}${suggestion(name, AGENT_NAMES)}`, {
    hint: `Expected ${AGENT_NAMES.join(", ")}. For another agent, see clispec-wrap shim run --help`,
  });
}
