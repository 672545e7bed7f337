# Files that name programs to run. A model's changing call may not name them, whichever tool it uses, or a copy or a
# redirected output would be enough to plant a program. Each pattern is looked for in an absolute path, in any case.
protected_paths:
  # All that git keeps for a repository. A stale lock file may be removed.
  - '/\.git(?:$|/(?!.*\.lock$))'
  - '\.git/(?:config|config\.worktree|hooks)(?:$|/)'
  # Hooks that a push runs in a bare repository of any name, and the usual folders for core.hooksPath.
  - '/hooks/(?:pre-receive|update|proc-receive|post-receive|post-update|push-to-checkout|reference-transaction)$'
  - '/\.(?:husky|githooks)(?:$|/)'
  # The settings of git, npm, pip, ssh and gpg, and this wrapper's own manifests.
  - '/(?:\.gitconfig|etc/gitconfig|\.npmrc|pip\.conf)$'
  - '/\.config/(?:git|pip|clispec-wrap)(?:$|/)'
  - '/\.cache/clispec-wrap(?:$|/)'
  - '/\.ssh(?:$|/(?:config|rc|authorized_keys2?)$)'
  - '/\.gnupg/[^/]+\.conf$'
  # The settings of svn, curl and sqlite3, and the hooks of a Subversion repository.
  - '/\.subversion(?:$|/)'
  - '/\.(?:curlrc|sqliterc)$'
  - '/\.config/(?:curlrc|sqlite3/sqliterc)$'
  - '/hooks/(?:start-commit|(?:pre|post)-(?:commit|lock|unlock|revprop-change))$'
  # What a shell reads when it starts.
  - '/\.(?:profile|bashrc|bash_profile|bash_login|bash_aliases|zshenv|zprofile|zshrc|zlogin)$'
  - '/\.config/fish(?:$|/)'
  # The settings in which coding agents keep their hooks and servers.
  - '/\.(?:claude|gemini|codex|pi|pi/agent)(?:$|/(?:settings[^/]*\.json|config\.toml|hooks\.json)$)'
  - '/(?:\.mcp\.json|opencode\.jsonc?)$'
