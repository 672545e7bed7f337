import { createRequire } from "node:module";
import { inPackage } from "./paths.js";

interface PackedLibraries {
  "gettext-parser": typeof import("gettext-parser");
  htmlparser2: typeof import("htmlparser2");
  semver: typeof import("semver");
  "string-width": typeof import("string-width");
}

/**
 * Loads a library that few calls need, at the moment that one does. The build packs each of these into one CommonJS
 * file, because Node 20 cannot load an ES module without waiting.
 */
export const packedLibrary = <Name extends keyof PackedLibraries>(name: Name): PackedLibraries[Name] =>
  createRequire(inPackage("package.json"))(`./dist/libraries/${name}.cjs`);
