import { resolve } from "node:path";
import type { Context } from "../../types.js";
import { read as cargo } from "./cargo.js";
import { read as go } from "./go.js";
import { read as jest } from "./jest.js";
import { read as node } from "./node.js";
import { read as pytest } from "./pytest.js";
import { addCounts, type Counts, isFailure, Report, type Test } from "./report.js";
import { read as unittest } from "./unittest.js";
import { read as vitest } from "./vitest.js";

/** More failures than this are only counted. */
const MAX_FAILURES = 10_000;

/**
 * Finds the test runs in the log of an unknown program, such as a Makefile. Every runner's reader sees every line, and
 * only one that has met its runner's closing counts is believed.
 */
export function recogniseTests(context: Context) {
  const attempts = [pytest, unittest, jest, vitest, node, go, cargo].map((read) => {
    const failures: Test[] = [];
    const report = new Report(context, resolve(context.cwd), (test) => {
      if (isFailure(test) && failures.length < MAX_FAILURES) failures.push(test);
    });
    return { failures, report, reader: read(report) };
  });
  return {
    /** Takes each line of the log without its colours, and "" for a blank one. */
    line(line: string): void {
      for (const { reader } of attempts) reader.line(line);
    },
    /** A run that `hasFailed` may have broken off before its counts. A reader that has found failing tests is then believed. */
    async end(hasFailed: boolean): Promise<{ failures: Test[]; counts: Counts }> {
      const closed = [];
      for (const { failures, report, reader } of attempts) {
        await reader.end();
        closed.push({ failures, counts: report.close(), hasTotals: report.hasTotals });
      }
      const finished = closed.filter(({ hasTotals }) => hasTotals);
      const failing = closed.filter(({ failures }) => failures.some(({ status }) => status === "failed"));
      const believed = finished.length === 0 && hasFailed ? failing : finished;
      return {
        failures: believed.flatMap(({ failures }) => failures),
        counts: believed.reduce((sum, { counts }) => addCounts(sum, counts), {}),
      };
    },
  };
}
