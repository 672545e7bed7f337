# Routes a call that a shell may have made, by two questions: where does its output go, and is the shell the agent's?
# shellcheck shell=bash source-path=SCRIPTDIR

# shellcheck source=processes.bash
source "$_cw_package/dist/shim/processes.bash"
# shellcheck source=output.bash
source "$_cw_package/dist/shim/output.bash"

route_call_from_shell() {
  # `shell` is the process of the calling shell, and is empty if that shell has replaced itself with the call, as
  # `bash -c` does with its last command. `above` is the process that started the shell.
  local shell='' above=$parent shell_name shell_command row
  find_calling_shell || return
  if [[ $_cw_scope == run ]]; then look_past_sandbox; fi

  classify_output
  row=$REPLY
  if [[ $row != typed ]] && ! needs_wrapper_when_piped "$@"; then return; fi

  if ! shell_is_the_agents; then
    # --read-only must not be lost just because an agent starts its shell in a way that is not recognised.
    if [[ $_cw_read_only && $_cw_row != hook ]]; then _cw_call=piped; fi
    return
  fi
  _cw_row=$row _cw_why=''
  if [[ $row != person ]]; then _cw_call=$row; fi
  report_to_shim_run
}

# Sets `shell` and `above`. It fails if the caller is a script or a program.
find_calling_shell() {
  kind_of "$parent"
  case $REPLY in
    script) return 1 ;;
    program) started_by_bash_or_zsh ;;
    shell)
      origin_of "$parent" || return
      shell=$REPLY
      parent_of "$shell"
      above=$REPLY
      ;;
  esac
}

# Moves `above` past the programs that only put the shell in a sandbox, to the one that started them if it is in sight.
look_past_sandbox() {
  local name
  while read -r name 2>&- <"/proc/$above/comm" && [[ $name == bwrap || $name == unshare ]]; do
    parent_of "$above"
    ((REPLY > 0)) || return
    above=$REPLY
  done
}

# On failure, _cw_why has the reason.
shell_is_the_agents() {
  case $_cw_scope in
    run)
      # shellcheck source=scope-run.bash
      source "$_cw_package/dist/shim/scope-run.bash"
      is_shell_of_agent_under_shim_run
      ;;
    path)
      # shellcheck source=scope-path.bash
      source "$_cw_package/dist/shim/scope-path.bash"
      is_outermost_with_shims_on_path
      ;;
    alias)
      _cw_why='an outer shell had the aliases first'
      [[ $shell ]] && ! inherited_variable "$shell" CLISPEC_WRAP_ALIASES
      ;;
    *) return 1 ;;
  esac
}

# Lets `shim run` know that the agent's shell was recognised. It listens on a FIFO, which can be written even where a
# sandbox mounts it read-only. Nothing reads it before the agent ends, so it is written only while it is empty.
report_to_shim_run() {
  [[ -p $_cw_seen ]] || return
  { read -r -t 0 || echo >&0; } 2>&- <>"$_cw_seen"
}
