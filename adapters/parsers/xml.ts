import { packedLibrary } from "../../src/support/packed-library.js";
import { Mismatch } from "../mismatch.js";
import { type Adapter, OWN_TEXT, type Raw } from "../types.js";
import { checkLength } from "./split.js";

export interface Options {
  /** The names of the elements from the root down to the records. `*` is any name. Without it the root is the record. */
  path?: string | string[];
}

interface Element {
  name: string;
  values: Raw;
  text: string;
}

/**
 * XML, read as it arrives. A record has an element's attributes and children by name, its own `text`, its `element`
 * name, and the attributes of the element around it as `parent`. A repeated child gives a list.
 */
export const xml: Adapter<Options> = (context, options) => {
  const path = [options.path ?? "*"].flat();
  const open: Element[] = [];
  let heldLength = 0;
  const isAtRecord = () =>
    open.length === path.length && path.every((name, at) => name === "*" || name === open[at]?.name);

  const handlers = {
    onopentag(name: string, attributes: Record<string, string>) {
      if (open.length === 0 && path[0] !== "*" && name !== path[0])
        throw new Mismatch(`the root element is ${name}`, path.join("."));
      open.push({ name, values: Object.assign(Object.create(null), attributes), text: "" });
    },
    ontext(text: string) {
      const element = open.at(-1);
      if (!element && text.trim())
        throw new Mismatch(`text stands outside the XML: ${text.trim().slice(0, 80)}`, "xml");
      if (element && (open.length >= path.length || text.trim())) element.text += text;
    },
    onclosetag(name: string, isImplied: boolean) {
      const closesItself = parser.startIndex === lastOpening;
      if (isImplied && !closesItself) throw new Mismatch(`the element ${name} is not closed`, "xml");
      const isRecord = isAtRecord();
      const values = valuesOf(open.pop() as Element);
      const parent = open.at(-1)?.values;
      if (isRecord) {
        heldLength = 0;
        context.emit({ element: name, parent, ...values });
      } else if (parent) addChild(parent, name, values);
      else context.envelope(values);
    },
    onopentagname() {
      lastOpening = parser.startIndex;
    },
  };
  let lastOpening = -1;
  const parser = new (packedLibrary("htmlparser2").Parser)(handlers, { xmlMode: true });
  return {
    write(text) {
      heldLength += text.length;
      checkLength(heldLength);
      parser.write(text);
    },
    end() {
      const unclosed = open.at(-1);
      if (unclosed) throw new Mismatch(`the output ends inside the element ${unclosed.name}`, "xml");
      parser.end();
    },
  };
};

const valuesOf = ({ values, text }: Element): Raw => ({
  ...(text.trim() ? { text } : {}),
  ...values,
  [OWN_TEXT]: text,
});

function addChild(parent: Raw, name: string, child: Raw): void {
  const earlier = parent[name];
  if (Array.isArray(earlier)) earlier.push(child);
  else parent[name] = earlier === undefined ? child : [earlier, child];
}
