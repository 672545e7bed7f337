import type { Effects } from "../../adapters/types.js";
import type { Behaviour, Command } from "../manifest/types.js";

/** What the wrapper may do to a call. Nothing after the plan works this out again from the effects. */
export interface Policy {
  /** The tool may change something. So an interrupted call may have applied, and an idempotency key holds. */
  mayChange: boolean;
  /** A second run would give the same result, so what a page leaves out can be asked for again. */
  mayRepeat: boolean;
  /** When a tool whose page is full is stopped. `after counting` gives it a second, so that `total` can be real. */
  stopForPage: "at once" | "after counting" | "never";
  /** When a tool is stopped once nobody reads its output. */
  stopUnread: "at once" | "after a grace" | "never";
  /** The tool cannot ask anything, changes nothing and ends by itself, so nothing has to watch it. */
  canSkipGuard: boolean;
}

export interface PolicyFacts {
  effects: Effects | "unknown";
  behaviour: Behaviour;
  command?: Pick<Command, "effects" | "outputKind">;
  /** The caller's stdin is a pipe. */
  pipedStdin?: boolean;
  /** The call itself names a limit, as opposed to getting one by default. */
  namesLimit?: boolean;
}

export function decidePolicy(facts: PolicyFacts): Policy {
  const { effects, behaviour, command } = facts;
  const onlyReads = effects === "read_only";
  const endless = command?.outputKind === "stream";
  return {
    mayChange: !onlyReads,
    mayRepeat: onlyReads && !isFed(facts),
    stopForPage: stopForPage(facts),
    stopUnread: stopUnread(effects, endless),
    canSkipGuard: onlyReads && !endless && behaviour.can_prompt === false,
  };
}

/** Stopping a tool that reads a pipe would kill the process that writes to it. */
const isFed = ({ pipedStdin, behaviour }: PolicyFacts) => pipedStdin === true && behaviour.stdin !== "ignored";

function stopForPage(facts: PolicyFacts): Policy["stopForPage"] {
  const { effects, behaviour, command, namesLimit } = facts;
  const endless = command?.outputKind === "stream";
  // A reading command without an end has to be stopped, even where a flag has made its effects unknown.
  const onlyReads = effects === "read_only" || (endless && command.effects === "read_only");
  if (!onlyReads || behaviour.run_to_end || (behaviour.log && !endless)) return "never";
  if (namesLimit) return "at once";
  if (isFed(facts)) return "never";
  return endless ? "at once" : "after counting";
}

/** A call of unknown effects may be changing something, or may never end. */
function stopUnread(effects: PolicyFacts["effects"], endless: boolean): Policy["stopUnread"] {
  if (effects === "unknown") return endless ? "at once" : "after a grace";
  return effects === "read_only" ? "at once" : "never";
}
