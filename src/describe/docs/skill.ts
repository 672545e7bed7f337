import type { Command, Manifest } from "../../manifest/types.js";
import { everydayCommands } from "../tools/everyday.js";
import { type Block, code, codes, type Page, sentence } from "./blocks.js";

/** A skill's entry page. An agent reads all of it whenever the skill applies, so the detail stays behind `schema`. */
export function skill(manifest: Manifest, commands: Command[]): Page {
  const { name } = manifest;
  const everyday = everydayCommands(commands);
  const others = commands.filter((command) => !everyday.includes(command)).map((command) => command.name);
  const outcomes = Object.values(manifest.outcomes).map((meaning) => ` Exit 1 is no error. ${sentence(meaning)}`);
  const entry = ({ name: term, description, effects }: Command) => ({
    term,
    text: [sentence(description), effects === "read_only" ? "" : " Changes state."],
  });
  const blocks: Block[] = [
    { heading: "Usage", level: 1 },
    { lines: [`clispec-wrap --view brief ${name} -- ARGS...`] },
    {
      paragraph: [
        `ARGS are ${name}'s own. The result is JSON with the fields that those flags would show; a collection has `,
        code("items"),
        ". An undeclared command or flag still runs, and gives the tool's own text. These options go before the ",
        code("--"),
        ":",
      ],
    },
    {
      list: [
        { term: "--fields A,B", text: ["Give these fields. ", code("--view full"), " gives all."] },
        { term: "--limit N, --offset N", text: ["Give one page of a collection."] },
        { term: "--yes", text: ["Confirm what the tool asks. Without it a question ends the call with an error."] },
        { term: "--timeout SECONDS", text: ["End a call that takes longer."] },
      ],
    },
    {
      paragraph: [
        "After a failure the last line of stderr is ",
        code('{"error": {"kind", "message", "hint"}}'),
        ".",
        ...outcomes,
      ],
    },
    { heading: "Commands", level: 1 },
    { paragraph: ["For the arguments and fields of a command, run:"] },
    { lines: [`clispec-wrap --view brief schema ${name}${manifest.commands.length > 1 ? " COMMAND" : ""}`] },
    { list: everyday.map(entry) },
  ];
  if (others.length > 0) blocks.push({ paragraph: ["The others are ", ...codes(others), "."] });
  return { title: name, summary: sentence(manifest.description), blocks };
}
