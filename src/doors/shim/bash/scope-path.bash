# For an installed shim, the agent's shell is the outermost process that has the shims on its PATH.
# shellcheck shell=bash

is_outermost_with_shims_on_path() {
  local process=$above
  while ((process > 0)); do
    if started_with_shims "$process"; then
      _cw_why="process $process, above its shell, has the shims on its PATH too"
      return 1
    fi
    parent_of "$process"
    process=$REPLY
  done
  _cw_why='its shell is nested in another, which may have exported that PATH'
  ! shell_above_may_have_exported_shims
}

# Whether the process started with a shim of this tool on its PATH, in any folder that this call's PATH has too.
started_with_shims() {
  local rest folder head
  inherited_variable "$1" PATH || return
  rest=$REPLY:
  while [[ $rest ]]; do
    folder=${rest%%:*} rest=${rest#*:} head=''
    if [[ $folder/$_cw_tool -ef $0 ]]; then return 0; fi
    [[ :$PATH: == *":$folder:"* && -f $folder/$_cw_tool ]] || continue
    read -r -d '' -n 128 head 2>&- <"$folder/$_cw_tool"
    if [[ $head == *'# clispec-wrap shim'* ]]; then return 0; fi
  done
  return 1
}

# An `export` does not show in /proc. So when the calling shell got the shims from another shell, that one is taken to
# be the agent's, unless it plainly set PATH for this one command and did not redirect it.
shell_above_may_have_exported_shims() {
  local shell_name shell_command
  kind_of "$above"
  [[ $shell && $REPLY != program ]] || return
  started_with_shims "$shell" || return
  ! { path_was_set_for_one_command && origin_of "$above" && same_stdout "$shell" "$REPLY"; }
}

# As in `env PATH=... bash` or `PATH=... bash`.
path_was_set_for_one_command() {
  if inherited_variable "$shell" _ && [[ $REPLY == */env ]]; then return 0; fi
  [[ $shell_command == *PATH=* && $shell_command != *export* ]]
}
