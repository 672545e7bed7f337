# Decides who answers a call: the real tool or the wrapper. docs/shims.md has the table that this follows.
#
# Most calls come from scripts, and reading bash is most of what a shim adds to them. So this file rules those out with
# a few cheap tests, and loads the others only when the caller may be the agent's shell.
# shellcheck shell=bash source-path=SCRIPTDIR

# Sets _cw_call, _cw_row and _cw_why for a call with these arguments.
route_call() {
  # A function in these files that finds a value leaves it in REPLY, since $(...) would cost a process.
  local REPLY
  [[ $_cw_format == [12] ]] || return

  if is_on "${CLISPEC_WRAP_DISABLE-}"; then
    _cw_row=disabled
    return
  fi
  _cw_row=script
  if starts_with_format_flag "$@"; then
    _cw_call=asked
  elif [[ ${_cw_wanted_test-} && ! ${_CW_STATUS-} ]] && ! is_wanted "$@"; then
    return
  elif [[ $_cw_scope == always ]]; then
    if [[ ! ${_CW_WRAPPED-} ]]; then _cw_row=always _cw_call=always; fi
  else
    route_by_caller "$@"
  fi

  # Under `--shim piped` the wrapper answers `schema`, or gives the tool's bytes if the word turns out to be the tool's.
  if [[ ! $_cw_call ]] && may_ask_for_schema "$@" && [[ $_cw_subcommands || $_cw_row == person ]]; then
    _cw_call=piped
  fi
}

route_by_caller() {
  # The process that makes the call, and its parent, by the numbers that /proc has for them. Inside a sandbox those may
  # differ from $$ and $PPID, because its /proc can belong to the PID namespace outside.
  local self parent parent_name=''
  if ! read -r -n 64 REPLY 2>&- </proc/self/stat; then
    _cw_row=unknown
    return
  fi
  self=${REPLY%% *} parent=${REPLY##*) ? } parent=${parent%% *}
  if [[ ${_CW_STATUS-} ]]; then
    # `shim status` asks about its own process, which is the parent of this one.
    read -r -n 64 REPLY <"/proc/$parent/stat"
    self=$parent parent=${REPLY##*) ? } parent=${parent%% *}
  fi

  if bash_reads_script_file "$parent"; then return; fi
  read -r parent_name 2>&- <"/proc/$parent/comm"
  if ! started_by_bash_or_zsh && ! is_another_shell "$parent_name"; then return; fi
  # A shell has redirected the call. If that leaves the wrapper nothing to do, it does not matter whose shell it is.
  if is_shell_name "$parent_name" && ! same_stdout "$self" "$parent" && ! needs_wrapper_when_piped "$@"; then return; fi

  # shellcheck source=agent-shell.bash
  source "$_cw_package/dist/shim/agent-shell.bash"
  route_call_from_shell "$@"
}

is_on() {
  case ${1,,} in '' | 0 | false | no | off) return 1 ;; esac
}

starts_with_format_flag() {
  local flag format
  [[ $1 == -* ]] || return
  for flag in $_cw_format_flags; do
    if [[ $1 == "$flag" ]]; then
      format=$2
    elif [[ $flag == --* && $1 == "$flag="* ]]; then
      format=${1#"$flag="}
    elif [[ $flag == -? && $1 == "$flag"* ]]; then
      format=${1#"$flag"}
    else
      continue
    fi
    if [[ $format != *' '* && " $_cw_formats " == *" $format "* ]]; then return 0; fi
  done
  return 1
}

may_ask_for_schema() {
  [[ $1 == schema && $_cw_schema != taken ]]
}

may_have_wrapper_option() {
  local flag
  [[ " $*" == *' -'* ]] || return
  for flag in $_cw_option_flags; do
    if [[ " $*" == *" $flag"* ]]; then return 0; fi
  done
  return 1
}

# The test comes from src/doors/shim/wanted.ts.
is_wanted() {
  eval "$_cw_wanted_test"
}

# The test comes from src/doors/shim/may-prompt.ts. Settings of format 1 say only whether the tool can prompt at all.
may_prompt() {
  if [[ $_cw_format == 1 ]]; then [[ $_cw_prompts ]]; else eval "$_cw_prompt_test"; fi
}

# Whether the wrapper has anything to do for a call whose bytes stay the tool's. `shim status` wants the full answer.
needs_wrapper_when_piped() {
  [[ $_cw_read_only || ${CLISPEC_WRAP_TIMEOUT-} || ${_CW_STATUS-} ]] ||
    is_on "${CLISPEC_WRAP_READ_ONLY-}" ||
    may_ask_for_schema "$@" ||
    may_have_wrapper_option "$@" ||
    may_prompt "$@"
}

# bash keeps the script that it is running open on descriptor 255.
bash_reads_script_file() {
  [[ -f /proc/$1/fd/255 ]]
}

# bash and zsh set `_` to what they start, even when they replace themselves with it. A program's spawn does not.
started_by_bash_or_zsh() {
  [[ $_cw_started -ef $0 || $_cw_scope == alias || (${_CW_STATUS-} && $_cw_started == *clispec-wrap) ]]
}

# Whether a process of this name may be a shell that leaves `_` alone, such as dash or fish.
is_another_shell() {
  [[ $1 == *sh && $1 != bash && $1 != zsh && $1 != *.sh ]]
}

is_shell_name() {
  [[ " $_cw_shells " == *" $1 "* ]]
}

same_stdout() {
  [[ /proc/$1/fd/1 -ef /proc/$2/fd/1 ]]
}
