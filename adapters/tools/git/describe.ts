import { wholeText } from "../../parsers/split.js";
import type { Adapter, Call, Rewrite } from "../../types.js";

/** A tag can itself look like v1-2-gabcd, so the long form is asked for and shortened here. */
export const rewrite: Rewrite = (call, args) => (canBeLong(call) ? { args: ["--long", ...args] } : undefined);

export const parse: Adapter = ({ call, emit }) =>
  wholeText((text, { failed }) => {
    if (failed) return;
    const whole = text.slice(0, -1);
    const markOf = (flag: string) => call.value(flag) ?? flag.slice(1);
    const checked = call.has("--dirty", "--broken");
    const mark = (checked && [markOf("--dirty"), markOf("--broken")].find((end) => whole.endsWith(end))) || "";
    const name = whole.slice(0, whole.length - mark.length);
    const dirty = checked ? mark !== "" : undefined;
    if (!canBeLong(call)) {
      const untagged = call.has("--always") && /^[\da-f]{7,64}$/.test(name);
      return emit({ name: whole, tag: untagged ? undefined : name.split(/[~^]/)[0], dirty });
    }
    const [, tag, distance, short_hash = name] = /^(.+)-(\d+)-g([\da-f]+)$/s.exec(name) ?? [];
    emit({ name: distance === "0" && !call.has("--long") ? tag + mark : whole, tag, distance, short_hash, dirty });
  });

const canBeLong = (call: Call) => !call.has("--contains") && call.value("--abbrev") !== "0";
