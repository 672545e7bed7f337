import type { Adapter } from "../types.js";
import { wholeText } from "./split.js";

/** All of the output as one record, under the key `text`. */
export const text: Adapter = (context) => wholeText((all) => context.emit({ text: all }));
