/** The value of a step, or undefined if it throws. It is for looks at things that may be absent, or gone at any moment. */
export function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Whether a step ran without throwing. */
export const succeeds = (step: () => unknown): boolean => attempt(() => [step()]) !== undefined;
