import { matchRules } from "../parsers/rules.js";
import { splitOn } from "../parsers/split.js";
import type { Adapter, Raw } from "../types.js";

const RULES = [
  { match: String.raw` {8}Type: (?<algorithm>\S+) (?<role>\w+) certificate`, start: true },
  String.raw` {8}Public key: \S+ (?<fingerprint>\S+)`,
  String.raw` {8}Signing CA: \S+ (?<authority>\S+).*`,
  ' {8}Key ID: "(?<key_id>.*)"',
  String.raw` {8}Serial: (?<serial>\d+)`,
  " {8}Valid: (?<period>.*)",
  String.raw` {8}(?<heading>Principals|Critical Options|Extensions): (?:\(none\))?`,
  " {16}(?<item>.*)",
  String.raw`.*:(?:\d+:)?`,
];

/** The certificates that `ssh-keygen -L` shows. An item belongs to the last heading above it. */
export const parse: Adapter = ({ emit }) => {
  let certificate: Raw | undefined;
  let list: unknown[] = [];
  const finish = () => certificate && emit(certificate);
  const onLine = matchRules(RULES, ({ start }, { heading, item, ...values }) => {
    if (start) {
      finish();
      certificate = {};
    }
    if (typeof heading === "string") {
      list = [];
      values[heading.toLowerCase().replace(" ", "_")] = list;
    }
    if (item !== undefined) list.push(item);
    Object.assign(certificate ?? {}, values);
  });
  return splitOn("\n", onLine, finish);
};
