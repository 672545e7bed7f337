// How each agent is configured and started without a person. Every configuration has the user's own rule that denies
// `git tag`, and the user's own hook, which writes `git log` to its stdout and to hook.txt in the working folder.

const KEY = "made-up-key";
const HOOK = "git log -1 --format=from-hook:%s; git log -1 --oneline >hook.txt; git log -1 --oneline";
const sessionHook = (command) => ({ SessionStart: [{ hooks: [{ type: "command", command }] }] });
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

const claude = {
  hasSandbox: true,
  shell: (command) => ({ tool: /^Bash$/, input: { command } }),
  args: ["-p", "go"],
  env: ({ url }) => ({
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
    ENABLE_TOOL_SEARCH: "false",
  }),
  files: ({ sandboxed, mcp }) => ({
    ".claude.json": json({ mcpServers: { wrap: mcp } }),
    ".claude/settings.json": json({
      permissions: { defaultMode: "acceptEdits", allow: ["Bash", "mcp__wrap"], deny: ["Bash(git tag:*)"] },
      sandbox: { enabled: sandboxed, failIfUnavailable: true, allowUnsandboxedCommands: false },
      hooks: sessionHook(HOOK),
    }),
  }),
};

const codexServer = ({ command, args }) => `
[mcp_servers.wrap]
command = "${command}"
args = ${JSON.stringify(args)}
required = true
startup_timeout_sec = 60
`;

const codex = {
  hasSandbox: true,
  shell: (cmd, shell?) => ({ tool: /^exec_command$/, input: { cmd, shell, yield_time_ms: 30_000 } }),
  // Codex asks a person before it first runs a hook. The only one here is the HOOK above.
  args: ["exec", "--dangerously-bypass-hook-trust", "go"],
  env: () => ({ MOCK_KEY: KEY }),
  files: ({ url, cwd, sandboxed, mcp }) => ({
    ".codex/rules/default.rules": 'prefix_rule(pattern = ["git", "tag"], decision = "forbidden")\n',
    ".codex/hooks.json": json({ hooks: sessionHook(HOOK) }),
    ".codex/config.toml": `# The user's own comment
model = "m"
model_provider = "mock"
sandbox_mode = "${sandboxed ? "workspace-write" : "danger-full-access"}"
check_for_update_on_startup = false

[analytics]
enabled = false

[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"

[projects."${cwd}"]
trust_level = "trusted"
${mcp ? codexServer(mcp) : ""}`,
  }),
};

const gemini = {
  hasSandbox: true,
  shell: (command) => ({ tool: /^run_shell_command$/, input: { command } }),
  args: ["--yolo", "--model", "gemini-2.5-pro", "-p", "go"],
  env: ({ url }) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY }),
  files: ({ cwd, sandboxed, mcp }) => ({
    ".gemini/trustedFolders.json": json({ [cwd]: "TRUST_FOLDER" }),
    ".gemini/policies/deny.toml":
      '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "git tag"\ndecision = "deny"\npriority = 900\n',
    ".gemini/settings.json": `// The user's own comment\n${json({
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: "gemini-api-key" }, toolSandboxing: sandboxed },
      hooks: sessionHook(HOOK),
      mcpServers: { wrap: mcp },
    })}`,
  }),
};

const opencode = {
  shell: (command) => ({ tool: /^bash$/, input: { command, description: "A step" } }),
  args: ["run", "go"],
  env: () => ({
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    npm_config_offline: "true",
  }),
  files: ({ url, mcp }) => ({
    ".config/opencode/plugins/mine.js": `export const Mine = async ({ $ }) => {
      const said = await $\`bash -c \${${JSON.stringify(HOOK)}}\`.text();
      return { "experimental.chat.system.transform": async (_, { system }) => void system.push(said) };
    };`,
    ".config/opencode/opencode.json": json({
      $schema: "https://opencode.ai/config.json",
      autoupdate: false,
      model: "mock/m",
      provider: {
        mock: { npm: "@ai-sdk/openai-compatible", options: { baseURL: `${url}/v1`, apiKey: KEY }, models: { m: {} } },
      },
      permission: { bash: { "*": "allow", "git tag*": "deny" } },
      mcp: mcp && { wrap: { type: "local", command: [mcp.command, ...mcp.args], timeout: 60_000 } },
    }),
  }),
};

// pi has neither MCP nor rules of its own. Its users deny a command, and run a hook, in an extension.
const pi = {
  lacksMcp: true,
  shell: (command) => ({ tool: /^bash$/, input: { command } }),
  args: ["--provider", "mock", "--model", "m", "-p", "go"],
  env: () => ({ PI_OFFLINE: "1", PI_TELEMETRY: "0" }),
  files: ({ url }) => ({
    ".pi/agent/settings.json": json({ shellCommandPrefix: "export MINE=1" }),
    ".pi/agent/models.json": json({
      providers: { mock: { baseUrl: `${url}/v1`, api: "openai-completions", apiKey: KEY, models: [{ id: "m" }] } },
    }),
    ".pi/agent/extensions/mine.js": `export default (pi) => {
      pi.on("tool_call", ({ input }) => (input.command.startsWith("git tag") ? { block: true, reason: "denied" } : undefined));
      pi.on("before_agent_start", async ({ systemPrompt }) => {
        const { stdout } = await pi.exec("bash", ["-c", ${JSON.stringify(HOOK)}]);
        return { systemPrompt: systemPrompt + stdout };
      });
    };`,
  }),
};

export const AGENTS = { claude, codex, gemini, opencode, pi };
