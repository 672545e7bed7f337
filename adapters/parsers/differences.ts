import type { Raw } from "../types.js";

/** What became of one record. Its own values are those that it has now, or had if it is gone. */
export interface Change<Item extends Raw = Raw> extends Raw {
  change: "created" | "updated" | "deleted";
  before?: Item;
  after?: Item;
}

function changeOf<Item extends Raw>(before?: Item, after?: Item): Change<Item> {
  return { ...(after ?? before), change: !before ? "created" : !after ? "deleted" : "updated", before, after };
}

/** Compares the records that have the same `key`. Several with one key are one change, which shows the last of them. */
export function changesByKey<Item extends Raw>(before: Item[], after: Item[], key: string[], compare?: string[]) {
  const [old, now] = [groupBy(before, key), groupBy(after, key)];
  const compared = (records?: Raw[]) => records?.map((record) => valuesOf(record, compare)).join();
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((each) => compared(old.get(each)) !== compared(now.get(each)))
    .map((each) => changeOf(old.get(each)?.at(-1), now.get(each)?.at(-1)));
}

/** Compares records that have no key. Equal ones are paired off, so a second copy of a record is a change too. */
export const changesByValue = (before: Raw[], after: Raw[], compare?: string[]): Change[] => [
  ...unpaired(before, after, compare).map((record) => changeOf(record, undefined)),
  ...unpaired(after, before, compare).map((record) => changeOf(undefined, record)),
];

function unpaired(records: Raw[], others: Raw[], compare?: string[]): Raw[] {
  const partners = groupBy(others, compare);
  return records.filter((record) => !partners.get(valuesOf(record, compare))?.pop());
}

function groupBy<Item extends Raw>(records: Item[], names?: string[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const record of records) {
    const values = valuesOf(record, names);
    const group = groups.get(values) ?? [];
    group.push(record);
    groups.set(values, group);
  }
  return groups;
}

const valuesOf = (record: Raw, names?: string[]) => JSON.stringify(names?.map((name) => record[name]) ?? record);
