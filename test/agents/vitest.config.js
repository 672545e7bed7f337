import { defineConfig } from "vitest/config";

// One agent runs at a time: each is a large program, and the machine may have two cores.
export default defineConfig({
  test: {
    include: ["test/agents/*.agent.ts"],
    fileParallelism: false,
    reporters: ["verbose"],
    retry: process.env.CI ? 1 : 0,
    testTimeout: 600_000,
    env: { TZ: "UTC" },
  },
});
