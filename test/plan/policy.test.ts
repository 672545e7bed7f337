import { expect, test } from "vitest";
import { decidePolicy } from "../../src/plan/policy.js";

const STREAM = { outputKind: "stream", effects: "read_only" };

test.each([
  ["a reading call", {}, { mayChange: false, mayRepeat: true, stopForPage: "after counting", stopUnread: "at once" }],
  ["a named limit", { namesLimit: true }, { stopForPage: "at once" }],
  ["a call that a pipe feeds", { pipedStdin: true }, { mayRepeat: false, stopForPage: "never" }],
  ["a fed call with a named limit", { pipedStdin: true, namesLimit: true }, { stopForPage: "at once" }],
  ["a pipe that is ignored", { pipedStdin: true, behaviour: { stdin: "ignored" } }, { mayRepeat: true }],
  [
    "a call whose exit code is its answer",
    { namesLimit: true, behaviour: { run_to_end: true } },
    { stopForPage: "never" },
  ],
  [
    "a change",
    { effects: "idempotent", namesLimit: true },
    { mayChange: true, mayRepeat: false, stopForPage: "never", stopUnread: "never" },
  ],
  ["unknown effects", { effects: "unknown" }, { mayChange: true, stopForPage: "never", stopUnread: "after a grace" }],
  [
    "a stream of unknown effects",
    { effects: "unknown", command: STREAM },
    { stopForPage: "at once", stopUnread: "at once" },
  ],
  ["a call that cannot ask", { behaviour: { can_prompt: false } }, { canSkipGuard: true }],
  ["a stream that cannot ask", { behaviour: { can_prompt: false }, command: STREAM }, { canSkipGuard: false }],
])("the policy for %s", (_name, facts, policy) => {
  expect(decidePolicy({ effects: "read_only", behaviour: {}, ...facts })).toMatchObject(policy);
});
