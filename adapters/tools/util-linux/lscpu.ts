import { json } from "../../parsers/json.js";
import type { Adapter, Raw } from "../../types.js";

const LISTS = {
  caches: /^(?<name>L\d[di]?)(?: cache)?: (?<size>\d+)(?: \((?<instances>\d+) instances?\))?$/,
  numa_nodes: /^NUMA node(?<node>\d+) CPU\(s\): (?<cpus>.*)$/,
  vulnerabilities: /^Vulnerability (?<name>.*?): (?<status>.*)$/s,
};

/** One record from lscpu's list of labelled values. What no field reads is kept in `other`. */
export const parse: Adapter = async (context) => {
  const record: Raw = {};
  const lists: Record<string, unknown[]> = { caches: [], numa_nodes: [], vulnerabilities: [], other: [] };
  const emit = ({ field, data }: Raw) => {
    const name = String(field).replace(/:$/, "");
    for (const [list, pattern] of Object.entries(LISTS)) {
      const item = pattern.exec(`${name}: ${data ?? ""}`)?.groups;
      if (item) return void lists[list]?.push(item);
    }
    // A machine with two kinds of core repeats its labels.
    if (context.keys.includes(name) && !(name in record)) record[name] = data === "-" ? null : data;
    else lists.other?.push({ name, value: data });
  };
  const parser = await json({ ...context, emit }, { path: "lscpu", children: "children" });
  return {
    write: parser.write,
    async end(exit) {
      await parser.end(exit);
      if (!exit.failed) context.emit({ ...record, ...lists });
    },
  };
};
