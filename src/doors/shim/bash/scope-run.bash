# Under `shim run`, the agent's shell is the program itself if that is a shell, or else a shell that the agent starts
# to run a command for its model.
# shellcheck shell=bash

is_shell_of_agent_under_shim_run() {
  local agent
  # Claude Code's shell says who it is. See claudeFile in src/doors/shim/startup.ts.
  if [[ ${_CW_AGENT_SHELL-} == "${shell:-$self}" ]]; then return 0; fi

  if find_known_agent; then
    if is_shell_tool_of "$agent"; then return 0; fi
    if is_hook_of "$agent"; then
      _cw_row=hook
      return 1
    fi
  fi

  if [[ ! $_cw_agent ]]; then
    _cw_why='its shell is neither the program of shim run nor one that this starts directly'
    ((above == _cw_runner)) || is_started_by_program_of_shim_run
  elif is_shell_name "$_cw_agent"; then
    _cw_why="its shell is not the outermost $_cw_agent"
    { [[ ! $shell ]] || goes_by_name "$shell" "$_cw_agent"; } && ! has_namesake_above "$shell" "$above"
  else
    _cw_why="its shell was not started directly by $_cw_agent"
    is_started_by_named_agent
  fi
}

# Sets `agent` if a coding agent that we know started the shell, however many launchers stand above it.
find_known_agent() {
  local argv
  names_of "$above"
  for agent in claude codex gemini opencode pi; do
    if [[ $REPLY == */$agent/* ]]; then return 0; fi
  done
  # In a sandbox with its own /proc, the agent is out of sight, and the first process is its helper.
  ((above == 1)) || return
  read_argv 1
  case "${argv[*]}" in
    *codex-linux-sandbox*) agent=codex ;;
    *'bwrap --args '*) agent=gemini ;;
    *) return 1 ;;
  esac
}

# Whether the shell has the sign that this agent gives to the shells that run its model's commands. opencode and pi
# give those a session of their own, so that they can end all that a command starts.
is_shell_tool_of() {
  case $1 in
    codex) agent_added_variable CODEX_THREAD_ID ;;
    gemini) agent_added_variable GEMINI_CLI ;;
    opencode) [[ ${OPENCODE-} ]] && shell_leads_session ;;
    pi) [[ ${PI_CODING_AGENT-} ]] && shell_leads_session ;;
    *) return 1 ;;
  esac
}

# Whether a shell without that sign runs one of the user's hooks, or a query of the agent's own.
is_hook_of() {
  case $1 in
    claude) [[ ${CLAUDE_PROJECT_DIR-} ]] || is_claudes_own_query ;;
    codex) [[ ! ${CODEX_THREAD_ID-} ]] ;;
    gemini) [[ ${GEMINI_PROJECT_DIR-} ]] ;;
    opencode) [[ ${OPENCODE-} ]] ;;
    pi) [[ ${PI_CODING_AGENT-} ]] ;;
  esac
}

# Claude Code follows each of the model's commands with one that saves the working directory.
is_claudes_own_query() {
  agent_added_variable CLAUDECODE && [[ $shell_command != *'pwd -P >|'* ]]
}

# A program that the model runs may share the agent's name, but it already has the variable when it starts. So does a
# sandbox's first process, which is why that one is not asked.
agent_added_variable() {
  [[ ${!1-} ]] && { ((above == 1)) || ! inherited_variable "$above" "$1"; }
}

shell_leads_session() {
  session_of "${shell:-$self}"
  ((REPLY == ${shell:-$self}))
}

is_started_by_program_of_shim_run() {
  local program shell_name shell_command
  # If the program was a shell, whatever is now in its place is a command that it ran.
  if [[ $_cw_runs_shell ]]; then return 1; fi
  origin_of "$above" || return
  first_launch_of "$REPLY"
  program=$REPLY
  parent_of "$program"
  ((REPLY == _cw_runner)) || return
  kind_of "$program"
  [[ $REPLY != shell ]]
}

is_started_by_named_agent() {
  local program
  origin_of "$above" || return
  first_launch_of "$REPLY"
  program=$REPLY
  goes_by_name "$program" "$_cw_agent" || return
  parent_of "$program"
  ! has_namesake_above "$program" "$REPLY"
}

# Whether the same program as process $1 runs at or above process $2. That one is the agent, and it started this one.
# A launcher that only shares the agent's name does not count.
has_namesake_above() {
  local process=$2
  while ((process > 0 && process != _cw_runner)); do
    if goes_by_name "$process" "$_cw_agent" && { [[ ! $1 ]] || same_executable "$process" "$1"; }; then return 0; fi
    parent_of "$process"
    process=$REPLY
  done
  return 1
}

# Some programs start themselves again, to give their interpreter other options. Sets REPLY to the first launch.
first_launch_of() {
  local process=$1 launcher
  while parent_of "$process" && launcher=$REPLY && is_relaunch "$process" "$launcher"; do process=$launcher; done
  REPLY=$process
}

# Whether two processes run the same executable with the same words, options aside.
is_relaunch() {
  local first others
  same_executable "$1" "$2" || return
  operands_of "$1"
  local script=$first operands=$others
  operands_of "$2"
  # A relaunch often names the script by its full path.
  [[ $operands == "$others" && ($script == "$first" || $script -ef $first || $script -ef /proc/$2/cwd/$first) ]]
}

# Sets the caller's `first` and `others` to the words of a command line that are not options.
operands_of() {
  local argv word
  read_argv "$1"
  first='' others=''
  for word in "${argv[@]:1}"; do
    if [[ $word == -* ]]; then
      continue
    elif [[ $first ]]; then
      others+=" $word"
    else
      first=$word
    fi
  done
}
