import { pathToFileURL } from "node:url";

/** The build keeps this file out of the call bundle: code run from a V8 code cache cannot use import(). */
export const importFile = (file: string): Promise<Record<string, unknown>> => import(pathToFileURL(file).href);
