import type { Diagnostic } from "../diagnostics/findings.js";

const DIRECTORY = /^\S*make(?:\[\d+\])?: (Entering|Leaving) directory ['`](.*)'$/;
const FAILED_RECIPE =
  /^\S*make(?:\[\d+\])?: \*\*\* \[(?:(?<path>.+?):(?<line_number>\d+): )?(?<target>.+)\] (?<why>.+)$/;
const LINES_OF_A_CAUSE = 6;
const LONGEST_LINE = 300;
/** A failure with no more than this after it is in the end of the log, which is shown anyway. */
const NEAR_THE_END = 400;

export const isOfMake = (line: string): boolean => DIRECTORY.test(line) || FAILED_RECIPE.test(line);

/** Follows what make itself says in a log: the folder that it works in, and the recipes that have failed. */
export class MakeLines {
  readonly #folders: string[] = [];
  #recent: string[] = [];
  #length = 0;
  #isExplained = false;
  readonly #failures: { record: Diagnostic; at: number }[] = [];

  line(line: string): void {
    this.#length += line.length + 1;
    const [, verb, folder = ""] = DIRECTORY.exec(line) ?? [];
    const failure = FAILED_RECIPE.exec(line)?.groups;
    if (verb === "Entering") this.#folders.push(folder);
    else if (verb && this.#folders.includes(folder)) this.#folders.splice(this.#folders.lastIndexOf(folder), 1);
    else if (failure) this.#fail(failure);
    else if (line !== "") this.#recent = [...this.#recent.slice(1 - LINES_OF_A_CAUSE), line.slice(0, LONGEST_LINE)];
  }

  /** The folder that paths are relative to. It is unknown while parallel jobs work in different ones. */
  get folder(): string | undefined {
    const last = this.#folders.at(-1);
    return this.#folders.every((outer) => `${last}/`.startsWith(`${outer}/`)) ? last : undefined;
  }

  /** Notes that a diagnostic says why the next recipe fails. */
  explain(): void {
    this.#isExplained = true;
  }

  /** The failures that nothing else would show, as with `make -k` or `-j`. Each has the lines that came before it. */
  hiddenFailures(): Diagnostic[] {
    return this.#failures.filter(({ at }) => this.#length - at > NEAR_THE_END).map(({ record }) => record);
  }

  /** A make that only reports the failure of one below it has no lines of its own. */
  #fail({ path, line_number, target, why }: Record<string, string>): void {
    if (!this.#isExplained && this.#recent.length > 0) {
      const message = [`${target}: ${why}`, ...this.#recent].join("\n");
      this.#failures.push({ record: { path, line_number, severity: "error", message }, at: this.#length });
    }
    this.#recent = [];
    this.#isExplained = false;
  }
}
