import { WrapError } from "../../errors/error.js";

/** Loads what a manifest names as `FILE#export`: a user's own module, or one in adapters/tools. */
export async function loadExport<Export>(reference: string, defaultName: string): Promise<Export> {
  const [, file = reference, name = defaultName] = /^(.*)#(\w+)$/s.exec(reference) ?? [];
  let module: Record<string, unknown>;
  try {
    module = await (file.startsWith("/")
      ? (await import("./import-file.js")).importFile(file)
      : import(/* @vite-ignore */ `../../../adapters/tools/${file}.ts`));
  } catch (error) {
    throw new WrapError("configuration", `cannot load the module ${file}: ${(error as Error).message}`);
  }
  const found = module[name] ?? module.default;
  if (typeof found === "function") return found as Export;
  throw new WrapError("configuration", `the module ${file} exports no function ${name}`);
}
