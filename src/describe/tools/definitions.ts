import { WrapError } from "../../errors/error.js";
import { suggestion } from "../../errors/nearest.js";
import type { Lookup } from "../../manifest/load/find.js";
import type { JsonSchema } from "../output.js";
import type { Parameter } from "./parameters.js";
import { listTools, selectTools } from "./select.js";
import type { ModelTool } from "./tool.js";

interface Provider {
  /** The most tools that one request may have. */
  most?: number;
  define(tool: ModelTool): object;
}

const chat = ({ name, description }: ModelTool, parameters: JsonSchema) => ({
  type: "function",
  function: { name, description, parameters },
});
const anthropic: Provider = {
  define: ({ name, description, parameters }) => ({ name, description, input_schema: inputSchema(parameters) }),
};
const openai: Provider = { most: 128, define: (tool) => chat(tool, inputSchema(tool.parameters)) };

const PROVIDERS: Record<string, Provider> = {
  claude: anthropic,
  anthropic,
  openai,
  // For Google's OpenAI-compatible endpoint, whose schemas have no additionalProperties, and enums of strings only.
  gemini: {
    most: 512,
    define: (tool) => chat(tool, { ...inputSchema(tool.parameters.map(textEnum)), additionalProperties: undefined }),
  },
  // The `functionDeclarations` of Google's own API and SDK. `parameters` would take only a part of JSON Schema.
  "gemini-native": {
    most: 512,
    define: ({ name, description, parameters }) => ({
      name,
      description,
      parametersJsonSchema: inputSchema(parameters),
    }),
  },
  kimi: openai,
  // Strict mode would have the model write null for every optional argument.
  "openai-responses": {
    most: 128,
    define: ({ name, description, parameters }) => ({
      type: "function",
      name,
      description,
      parameters: inputSchema(parameters),
      strict: false,
    }),
  },
};

const PROVIDER_NAMES = Object.keys(PROVIDERS);

/** The tools of a request to a provider, one for each selected command. */
export async function defineTools(name: string, selectors: string[], lookup: Lookup, readOnly = false) {
  const provider = Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name] : undefined;
  if (!provider) {
    throw new WrapError("usage", `unknown provider ${name}${suggestion(name, PROVIDER_NAMES)}`, {
      hint: `Expected ${PROVIDER_NAMES.join(", ")}`,
    });
  }
  const tools = listTools(await selectTools(selectors, lookup, readOnly), readOnly);
  if (provider.most !== undefined && tools.length > provider.most) {
    throw new WrapError("usage", `${name} takes at most ${provider.most} tools, and these are ${tools.length}`, {
      hint: "Pick commands as TOOL:COMMAND,COMMAND, or pass --read-only",
      details: { limit: provider.most, tools: tools.length },
    });
  }
  return tools.map(provider.define);
}

export function inputSchema(parameters: Parameter[]) {
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return {
    type: "object" as const,
    properties: Object.fromEntries(parameters.map((parameter) => [parameter.name, property(parameter)])),
    required: required.length > 0 ? required : undefined,
    additionalProperties: false,
  };
}

function property({ type, list, enum: values, minimum, description }: Parameter): JsonSchema {
  const value = { type, enum: values, minimum };
  return { ...(list ? { type: "array", items: value } : value), description };
}

function textEnum(parameter: Parameter): Parameter {
  if (!parameter.enum || parameter.type === "string") return parameter;
  const description = `${parameter.description ?? ""} (one of ${parameter.enum.join(", ")})`.trim();
  return { ...parameter, enum: undefined, description };
}
