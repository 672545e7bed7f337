import { inPackage } from "../../support/paths.js";

/**
 * How shell code starts the wrapper without depending on PATH: `NODE_OPTIONS=nodeOptions node -- script ARGS`, with the
 * caller's own NODE_OPTIONS and NODE_EXTRA_CA_CERTS set aside as src/doors/cli/caller.ts expects.
 */
export const wrapperStart = () => ({
  node: process.execPath,
  script: inPackage("bin", "clispec-wrap"),
  // Under Yarn's Plug'n'Play, Node finds our dependencies only through the loaders that Yarn names in NODE_OPTIONS.
  nodeOptions: process.versions.pnp ? (process.env.NODE_OPTIONS ?? "") : "",
});
