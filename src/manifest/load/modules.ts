import { toWrapError, WrapError } from "../../errors/error.js";
import { importAdapter } from "./import-adapter.js";

type Callable = (...args: unknown[]) => unknown;

/** Loads what a manifest names as `FILE#export`: a user's own module, or one in adapters/tools. */
export async function loadExport<Export>(reference: string, defaultName: string): Promise<Export> {
  const [, file = reference, name = defaultName] = /^(.*)#(\w+)$/s.exec(reference) ?? [];
  let module: Record<string, unknown>;
  try {
    module = await (file.startsWith("/") ? (await import("./import-file.js")).importFile(file) : importAdapter(file));
  } catch (error) {
    throw new WrapError("configuration", `cannot load the module ${file}: ${(error as Error).message}`);
  }
  const found = module[name] ?? module.default;
  if (typeof found === "function") return blamingManifest(found as Callable, file) as Export;
  throw new WrapError("configuration", `the module ${file} exports no function ${name}`);
}

/** A module that crashes is the manifest's mistake: it is a user's own, or it was given the wrong options. */
function blamingManifest(callable: Callable, file: string): Callable {
  const blame = (error: unknown): never => {
    const { kind, message } = toWrapError(error);
    throw kind === "internal" ? new WrapError("configuration", `the module ${file} failed: ${message}`) : error;
  };
  return (...args) => {
    try {
      const result = callable(...args);
      return result instanceof Promise ? result.catch(blame) : result;
    } catch (error) {
      return blame(error);
    }
  };
}
