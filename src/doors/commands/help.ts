import { stripVTControlCharacters } from "node:util";
import { renderUsage } from "citty";
import { description, name } from "../../../package.json";
import { OPTIONS, type Option } from "../../options/options.js";
import type { OwnCommand } from "./define.js";

export async function help(commands: OwnCommand[]): Promise<string> {
  const [only] = commands;
  if (only && commands.length === 1) {
    const usage = await renderUsage({
      meta: { name: `${name} ${only.name}`, description: only.description },
      args: only.args,
    });
    return `${stripVTControlCharacters(usage).trimEnd()}\n`;
  }
  return [
    `${description}\n`,
    `Usage:\n  ${name} [OPTIONS] TOOL [OPTIONS] -- ARGS...\n  ${name} [OPTIONS] COMMAND [--help]\n`,
    `Commands:\n${columns(commands.map((command) => [command.name, command.description]))}`,
    `Options:\n${columns(OPTIONS.map(optionRow))}`,
    `Example:\n  ${name} git -- status\n`,
  ].join("\n");
}

function optionRow({ name, short, type, enum: values, description, variable }: Option): string[] {
  const value = type === "boolean" ? "" : type === "string" ? " VALUE" : " N";
  const details = [values && `: ${values.join(", ")}`, variable && ` (CLISPEC_WRAP_${variable})`];
  return [`${short ? `${short}, ` : ""}${name}${value}`, description + details.join("")];
}

function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left = ""]) => left.length));
  return rows.map(([left = "", right]) => `  ${left.padEnd(width)}  ${right}\n`).join("");
}
