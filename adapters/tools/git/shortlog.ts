import { Mismatch } from "../../mismatch.js";
import { splitOn } from "../../parsers/split.js";
import type { Adapter, Context, Parser, Raw } from "../../types.js";

const SUMMARY = /^ *(?<count>\d+)\t(?<who>.*)$/s;
const HEADING = /^(?<who>.*) \((?<count>\d+)\):$/s;
const INDENT = "      ";

/** `git shortlog`, with or without --summary. */
export const parse: Adapter = (context) => {
  const authors = readAuthors(context);
  let empty = true;
  return {
    write(text) {
      empty &&= text === "";
      return authors.write(text);
    },
    async end(exit) {
      // With no revision, git takes an empty stdin for an empty log. Where revisions are named, --default does nothing.
      if (empty && !exit.failed) {
        const words = context.call.tokens.flatMap((token) => (token.class === "presentation" ? [] : token.words));
        await authors.write((await context.probe(["shortlog", "--default", "HEAD", ...words])).stdout);
      }
      return authors.end(exit);
    },
  };
};

function readAuthors({ call, emit }: Context): Parser {
  const [summary, withEmail] = [call.has("--summary"), call.has("--email")];
  let author: (Raw & { subjects: string[] }) | undefined;
  return splitOn("\n", (line) => {
    if (author && line.startsWith(INDENT)) author.subjects.push(line.slice(INDENT.length));
    else if (author && line === "") {
      emit(author);
      author = undefined;
    } else {
      const { who, count } = (summary ? SUMMARY : HEADING).exec(line)?.groups ?? {};
      if (who === undefined || author) throw new Mismatch("expected a name and a count");
      const [, name = who, email] = (withEmail && /^(.*?) ?<([^<>]*)>$/s.exec(who)) || [];
      if (summary) emit({ name, email, count });
      else author = { name, email, count, subjects: [] };
    }
  });
}
