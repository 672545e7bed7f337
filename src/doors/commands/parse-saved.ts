import { WrapError } from "../../errors/error.js";
import { type Lookup, requireManifest } from "../../manifest/load/find.js";
import type { Options } from "../../options/options.js";
import { makePlan } from "../../plan/plan.js";
import type { ParsedPlan } from "../../plan/types.js";
import { streamKind } from "../../run/process/descriptors.js";
import type { Ending, Host } from "../../run/routes/types.js";
import { shellWord } from "../../support/quote.js";
import { printCall } from "../cli/print.js";

interface Saved {
  tool: string;
  args: string[];
  /** The text is in the format that the manifest asks for, whatever the arguments alone would give. */
  isExact?: boolean;
  options: Options;
  lookup: Lookup;
}

/** Takes stdin for the output of a call, and prints what that call would have printed. */
export async function parseSaved({ tool, args, isExact, options, lookup }: Saved): Promise<Ending> {
  if (streamKind(0) === "terminal") throw new WrapError("usage", "parse reads the saved text from a pipe or a file");
  const isForPerson = streamKind(1) === "terminal" && !options.noInput;
  const wantsText = options.output === "text" || ((options.output ?? "auto") === "auto" && isForPerson);
  const plan = await makePlan(await requireManifest(tool, lookup), {
    tool,
    args,
    // Nothing runs, so nothing has to be confirmed, refused or run only once.
    options: {
      ...options,
      output: wantsText ? "table" : options.output,
      yes: true,
      readOnly: false,
      idempotencyKey: undefined,
    },
    env: lookup.env,
    terminals: { stdin: false, stdout: isForPerson },
    pipedStdin: true,
  });
  if (plan.route !== "parsed") throw new WrapError("usage", `the output of this call is not parsed: ${plan.why}`);
  // Text in another format might parse all the same, with kibibytes taken for bytes.
  if (!isExact && plan.args.join("\0") !== plan.untouched.args.join("\0")) {
    throw new WrapError("usage", `the manifest reads another format; save the output of: ${commandToSave(plan)}`, {
      hint: "Then repeat this call with --exact before the --",
    });
  }
  return printCall(plan, { host: savedText(plan) });
}

function commandToSave({ tool, leadingArgs, args, env, untouched }: ParsedPlan): string {
  const changed = Object.entries(env).filter(([name, value]) => value !== untouched.env[name]);
  const removed = changed.flatMap(([name, value]) => (value === undefined ? ["-u", name] : []));
  const set = changed.flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]));
  return [...(changed.length > 0 ? ["env", ...removed, ...set] : []), tool, ...leadingArgs, ...args]
    .map(shellWord)
    .join(" ");
}

/** Stands in for the machine: the tool prints stdin and succeeds, and nothing else can be looked at. */
function savedText({ behaviour }: ParsedPlan): Host {
  const cannotLook = (what: string) =>
    new WrapError("usage", `this call's result needs more than its text (${what}), so it has to be run`);
  let hasRun = false;
  return {
    run(run) {
      if (hasRun) throw new WrapError("output_mismatch", "the text is not what this call's parser reads");
      hasRun = true;
      let isStopped = false;
      const feed = async () => {
        for await (const chunk of process.stdin) {
          await run[behaviour.parser?.source === "stderr" ? "stderr" : "stdout"]?.(chunk);
          if (isStopped) break;
        }
        return { code: 0, stdout: "", stderr: "", cause: isStopped ? ("stopped" as const) : undefined };
      };
      const stop = () => {
        isStopped = true;
      };
      return { exit: feed(), stop };
    },
    look: (name) => Promise.reject(cannotLook(name)),
  };
}
