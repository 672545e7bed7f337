import { inPackage } from "../../support/paths.js";
import { combineBehaviours } from "../behaviour.js";
import { findIn, namesIn } from "../files.js";
import { pack } from "../pack.js";
import { compileManifest } from "./compile.js";
import { readBase } from "./read-source.js";

/** The files of dist/manifests, by name. The build runs this. */
export function* compileBuiltIns(): Generator<[string, string]> {
  const folder = inPackage("manifests");
  yield ["_base", JSON.stringify(combineBehaviours(readBase()))];
  for (const name of namesIn(folder)) {
    yield [name, pack({ ...compileManifest(findIn(folder, name) as string), source: "built-in" })];
  }
}
