import { Mismatch } from "../../mismatch.js";
import { parseJson } from "../../parsers/json.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter } from "../../types.js";
import { packagesIn } from "./report.js";

const CHOOSE_THE_PROJECT = ["--prefix", "--workspace", "--workspaces", "--include-workspace-root"];
const READ_VERSIONS = ["pkg", "get", "name", "version", "--json", "--no-update-notifier", "--logs-dir=/dev/null"];

/** The project's scripts can print anything beside the new version, so it is read from package.json afterwards. */
export const parse: Adapter = ({ call, emit, envelope, probe }) =>
  wholeText(async (text, { failed }) => {
    if (failed) return;
    if (!call.has("--allow-same-version")) envelope({ changed: true });
    const project = call.tokens.filter(({ spellings }) => spellings.some((flag) => CHOOSE_THE_PROJECT.includes(flag)));
    const { code, stdout } = await probe([...READ_VERSIONS, ...project.flatMap(({ words }) => words)]);
    if (code !== 0) throw new Mismatch("package.json cannot be read back");
    const packages = packagesIn(parseJson(stdout));
    for (const found of packages) emit(found);
    envelope({ output: text === `v${packages[0]?.version}\n` ? "" : text });
  });
