import { resolve } from "node:path";
import { splitLines } from "../../parsers/split-lines.js";
import type { Adapter, Context, Parser, ToolExit } from "../../types.js";
import { clip, Excerpt, paragraph } from "./excerpt.js";

/** One failure must leave room for others on a model's page. */
const MESSAGE_SIZE = 6000;
const OUTPUT_SIZE = 1500;
const PLACE = /(?<=^|[\s(])(?:file:\/\/)?(\/[^\s:]+)(?=:\d)/g;

export type Status = "passed" | "failed" | "error" | "skipped";

export interface Test {
  name: string;
  status: Status;
  path?: string;
  line_number?: string;
  message?: string;
  output?: string;
  package?: string;
}

export type Counts = Partial<Record<"passed" | "failed" | "skipped" | "deselected" | "packages_passed", number>>;

/** Reads one runner's log, a line at a time, into a report. It must accept any line. */
export type LogReader = (report: Report) => LineReader;

export interface LineReader {
  line(line: string): void;
  end(): void | Promise<void>;
}

export const isFailure = ({ status }: Test): boolean => status === "failed" || status === "error";

/** What a test run's log has said so far: its tests, its counts, and the lines that are neither. */
export class Report {
  /** The runner's closing counts have been seen, so the log is certainly of this runner. */
  hasTotals = false;
  /** The log has named a failure and ended before its details, so the run has broken off. */
  hasBrokenOff = false;
  #totals: Counts = {};
  /** What the progress lines since the last totals add up to, and the failures that they have named. */
  #progress: Counts = {};
  #announced = new Map<string, Test>();
  #failures = 0;
  readonly #totalLines = new Excerpt();
  readonly #otherLines = new Excerpt();

  constructor(
    readonly context: Context,
    private readonly cwd: string,
    private readonly emit: (test: Test) => void,
  ) {}

  add(test: Test): void {
    if (isFailure(test)) this.#failures++;
    this.#announced.delete(test.name);
    const { path, message, output } = test;
    this.emit({
      ...test,
      path: path && this.relative(path),
      message: message ? clip(this.#withShortPlaces(message), MESSAGE_SIZE) : undefined,
      output: output ? clip(output, OUTPUT_SIZE) : undefined,
    });
  }

  /** Counts tests while they run, in case the run never gets to its totals. */
  count(status: Status, number = 1): void {
    addCounts(this.#progress, { [status === "error" ? "failed" : status]: number });
  }

  /** The counts so far, for a runner that never adds them up itself. */
  get counted(): Counts {
    return this.#progress;
  }

  /** Takes a progress line that names a test. A failure becomes a record only if its details never come. */
  progress(test: Test): void {
    this.count(test.status);
    if (isFailure(test)) this.announce(test);
    else this.add(test);
  }

  announce(failure: Test): void {
    this.#announced.set(failure.name, failure);
  }

  /** Takes the runner's own counts. A log may hold several runs, which add up. */
  total(counts: Counts, line: string): void {
    this.hasTotals = true;
    addCounts(this.#totals, counts);
    this.#totalLines.add(line);
    this.#progress = {};
    this.#announced.clear();
  }

  /** Passes on a line that is no test and no progress: a warning, a coverage table, or what a test has printed. */
  keep(...lines: string[]): void {
    for (const line of lines) this.#otherLines.add(line);
  }

  /** A path as it is written from the working directory, if it leads into it. */
  relative(path: string): string {
    return path.startsWith(`${this.cwd}/`) ? path.slice(this.cwd.length + 1) : path;
  }

  /** Shortens the places in a text, such as those of frames. Any other path may be a value that a test has compared. */
  #withShortPlaces(text: string): string {
    return text.replace(PLACE, (_, path: string) => this.relative(path));
  }

  /** Ends the report, and gives its counts. A file that could not be loaded is a failure, though it is no test. */
  close(): Counts {
    this.hasBrokenOff = this.#announced.size > 0;
    for (const failure of [...this.#announced.values()]) this.add(failure);
    const counts = addCounts({ ...this.#totals }, this.#progress);
    return this.#failures > (counts.failed ?? 0) ? { ...counts, failed: this.#failures } : counts;
  }

  /** The text to show beside the records. Without one, a run that they do not explain is shown with its log. */
  text(counts: Counts, exit: ToolExit): string | undefined {
    if (exit.failed || this.hasBrokenOff || (exit.code !== 0 && this.#failures === 0)) return undefined;
    const ranNothing = !(counts.passed || counts.failed || counts.skipped || counts.packages_passed);
    return this.#withShortPlaces(
      paragraph([...this.#otherLines.take(), ...(ranNothing ? this.#totalLines.take() : [])]),
    );
  }
}

export function addCounts(sum: Counts, counts: Counts): Counts {
  for (const name of Object.keys(counts) as (keyof Counts)[]) sum[name] = (sum[name] ?? 0) + (counts[name] ?? 0);
  return sum;
}

/** Adds up the numbers that stand before these words in a line such as "3 failed, 1 todo, 8 total". */
export function numberBefore(line: string, ...words: string[]): number {
  const found = line.matchAll(new RegExp(`(\\d+) (?:${words.join("|")})\\b`, "g"));
  return [...found].reduce((sum, [, number]) => sum + Number(number), 0);
}

/** A parser that gives every line to `line`, the blank ones too. */
export const everyLine = (line: (line: string) => void, end: (exit: ToolExit) => void | Promise<void>): Parser =>
  splitLines({}, { line, blank: () => line(""), end });

/** Makes the adapter for a command whose whole log is of one runner. */
export const adapterFor =
  (read: LogReader): Adapter =>
  async (context) => {
    // The log has absolute paths, so a recording of it has to keep the folder that they begin with.
    const cwd = await context.look("the working directory", () => resolve(context.cwd));
    const report = new Report(context, cwd, (test) => context.emit({ ...test }));
    const reader = read(report);
    return everyLine(reader.line, async (exit) => {
      await reader.end();
      const counts = report.close();
      context.envelope({ ...counts, explained: !report.hasBrokenOff, text: report.text(counts, exit) });
    });
  };
