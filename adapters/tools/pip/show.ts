import { Mismatch } from "../../mismatch.js";
import { wholeText } from "../../parsers/split.js";
import type { Adapter } from "../../types.js";

// A licence is printed whole and unindented, so it can hold any of these keys, and `---`. Only their order is sure.
const BETWEEN = /^---\n(?=Name: .*\nVersion: .*\nSummary: )/m;
const HEAD =
  /^Name: (?<name>\S+)\nVersion: (?<version>\S+)\nSummary: (?<summary>.*?)\nHome-page: (?<homepage>.*?)\nAuthor: (?<author>.*?)\nAuthor-email: (?<author_email>.*?)\nLicense(?:-Expression)?: (?<license>.*)$/s;
const TAIL =
  /^\nLocation: (?<location>.*?)\n(?:Editable project location: (?<editable_location>.*?)\n)?Requires: (?<requires>[^\n]*)\nRequired-by: (?<required_by>[^\n]*)\n(?:Files:\n(?<files>.*))?$/s;

export const parse: Adapter = (context) =>
  wholeText((text) => {
    for (const block of text ? text.split(BETWEEN) : []) {
      const at = block.lastIndexOf("\nLocation: ");
      const [head, tail] = [HEAD.exec(block.slice(0, at))?.groups, TAIL.exec(block.slice(at))?.groups];
      if (!head || !tail) throw new Mismatch("the text is not the description of a package", HEAD.source);
      context.emit({ ...head, ...tail, files: tail.files?.match(/(?<=^ {2}).+/gm) });
    }
  });
