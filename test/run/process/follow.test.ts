import { once } from "node:events";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { follow } from "../../../src/run/process/follow.js";

test("a stream that ended before it was followed counts as read", async () => {
  const stream = Readable.from([]).resume();
  await once(stream, "close");
  await expect(follow(stream, () => {}, new Promise(() => {}))).resolves.toBeUndefined();
});
