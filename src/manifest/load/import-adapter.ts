/** A module of adapters/tools. In the executable, the build puts a bundle of its own in place of each. */
export const importAdapter = (file: string): Promise<Record<string, unknown>> =>
  import(/* @vite-ignore */ `../../../adapters/tools/${file}.ts`);
