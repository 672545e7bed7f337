import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Context } from "../../types.js";

/** Go names a test's file without its folder. This finds it from the working directory, or leaves it as it is. */
export function pathInPackage(context: Context, importPath: string, file: string): Promise<string> {
  const cwd = resolve(context.cwd);
  return context.look(`the file ${file} of ${importPath}`, () => {
    const module = enclosingModule(cwd);
    if (!module?.name || !`${importPath}/`.startsWith(`${module.name}/`)) return file;
    const path = join(module.folder, importPath.slice(module.name.length), file);
    return existsSync(path) ? relative(cwd, path) || "." : file;
  });
}

function enclosingModule(folder: string): { folder: string; name?: string } | undefined {
  const file = join(folder, "go.mod");
  if (existsSync(file)) return { folder, name: /^\s*module\s+"?([^\s"]+)/m.exec(readFileSync(file, "utf8"))?.[1] };
  return dirname(folder) === folder ? undefined : enclosingModule(dirname(folder));
}
