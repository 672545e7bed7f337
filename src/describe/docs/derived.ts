// What the project's own scripts derive from the built-in manifests.
import { knownTools, requireManifest } from "../../manifest/load/find.js";
import { inline } from "./markdown.js";
import { writePage } from "./page.js";

export { recordTypes } from "./record-types.js";

/** The files of docs/tools, by name. */
export async function toolPages(): Promise<Record<string, string>> {
  const lookup = { env: {} };
  const pages: Record<string, string> = {};
  const rows: string[] = [];
  for (const name of await knownTools(lookup)) {
    const { description, commands } = await requireManifest(name, lookup);
    pages[`${name}.md`] = await writePage("md", name, lookup);
    rows.push(`| [${name}](${name}.md) | ${commands.length} | ${inline([description])} |\n`);
  }
  const head = "# Built-in tools\n\n`npm run generate` writes these pages from the manifests.\n\n";
  return { ...pages, "README.md": `${head}| Tool | Commands | Purpose |\n|---|---|---|\n${rows.join("")}` };
}
