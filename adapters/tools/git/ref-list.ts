import { Mismatch } from "../../mismatch.js";
import { records } from "../../parsers/records.js";
import type { Adapter, Context, Raw } from "../../types.js";

/**
 * Refs in NUL-separated `columns`, among which are `peeled` and `peeled_type`: the object behind a tag. Git before 2.45
 * peels only one tag, so for a tag of a tag it is asked for the rest of the way.
 */
export const parse: Adapter<{ columns: string[] }> = async (context, { columns }) => {
  const refs: Raw[] = [];
  const parser = await records({ ...context, emit: (ref) => refs.push(ref) }, { columns, between: "\n" });
  const emitRefs = async () => {
    for (const ref of refs.splice(0)) {
      context.emit(ref.peeled_type === "tag" ? { ...ref, peeled: await peel(context, ref.peeled) } : ref);
    }
  };
  return {
    write(text) {
      parser.write(text);
      return emitRefs();
    },
    end(exit) {
      parser.end(exit);
      return emitRefs();
    },
  };
};

async function peel({ probe }: Context, tag: unknown): Promise<string> {
  const { code, stdout } = await probe(["rev-parse", "--verify", `${tag}^{}`]);
  if (code !== 0) throw new Mismatch(`the tag ${tag} leads to no object`);
  return stdout.trim();
}
