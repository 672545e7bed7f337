import { stringify } from "yaml";
import { version } from "../../../package.json";
import { snakeCase } from "../../manifest/compile/compile-command.js";
import type { Lookup } from "../../manifest/load/find.js";
import type { Command, Manifest } from "../../manifest/types.js";
import { wholeSchema } from "../schema.js";
import { selectCommands } from "../tools/select.js";
import { oneLine } from "./blocks.js";
import { man } from "./man.js";
import { markdown } from "./markdown.js";
import { reference } from "./reference.js";
import { rst } from "./rst.js";
import { skill } from "./skill.js";

export type PageFormat = "md" | "yaml" | "man" | "rst" | "skill";

/** One tool's documentation. `selector` may pick commands, and `readOnly` keeps those that change nothing. */
export async function writePage(format: PageFormat, selector: string, lookup: Lookup, readOnly = false) {
  const { manifest, commands: selected } = await selectCommands(selector, lookup);
  const commands = selected.filter(({ effects }) => !readOnly || effects === "read_only");
  if (format === "yaml") return yaml(manifest, commands);
  if (format === "skill") return frontMatter(manifest) + markdown(skill(manifest, commands));
  const page = reference(manifest, commands);
  if (format === "rst") return rst(page);
  if (format === "man") {
    const seconds = Number(lookup.env.SOURCE_DATE_EPOCH);
    return man(page, new Date(seconds >= 0 && seconds < 2 ** 37 ? seconds * 1000 : Date.now()), version);
  }
  return markdown(page);
}

/** YAML 1.1 quotes more than 1.2 does, so readers of both see the same text. */
const toYaml = (value: unknown) => stringify(value, { aliasDuplicateObjects: false, compat: "yaml-1.1", lineWidth: 0 });

function yaml(manifest: Manifest, commands: Command[]): string {
  const schema = wholeSchema(manifest);
  return toYaml({
    ...schema,
    commands: schema.commands.filter(({ name }) => commands.some((kept) => kept.name === name)),
  });
}

/** A skill's name is lower-case words with hyphens, and its description is short and has no angle brackets. */
function frontMatter({ name, description }: Manifest): string {
  const summary = oneLine(description).replace(/[<>]/g, "").replace(/\.$/, "").slice(0, 800).toWellFormed();
  return `---\n${toYaml({
    name: snakeCase(name).slice(0, 64).replace(/_$/, "").replaceAll("_", "-"),
    description: `${summary}. Use when running ${name}, to get typed JSON and declared errors through clispec-wrap.`,
  })}---\n\n`;
}
