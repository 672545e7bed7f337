import stringWidth from "string-width";
import { expect, test } from "vitest";
import { textWidth } from "../../src/support/text-width.js";

test.each(["plain", "größe", "e\u0301a", "螺丝 螺母、a", "한글".normalize("NFD"), "a👩‍💻b", "🇩🇪 👍🏽", "𝒳 …"])(
  "%s is as wide in pieces as it is whole",
  (text) => {
    expect(textWidth(text)).toBe(stringWidth(text));
  },
);
