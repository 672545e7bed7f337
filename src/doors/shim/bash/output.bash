# Tells where a call's output goes: straight back to whoever runs the shell, or into a pipe, a variable or a file.
# shellcheck shell=bash

# Sets REPLY to `typed` or `piped`, or to `person` if someone is at the shell's terminal.
classify_output() {
  local output=/proc/$self/fd/1 saved=() row=piped
  find_saved_descriptors
  if goes_straight_back; then row=typed; fi
  if person_is_at_terminal; then row=person; fi
  REPLY=$row
}

# Fills `saved` with the descriptors that the shell has put aside while a redirection is in force. They are numbered
# from 10, and the call does not inherit them. zsh also keeps one for its terminal, even when it is not interactive.
find_saved_descriptors() {
  local descriptor holds_terminal=''
  [[ $shell ]] || return
  if [[ $shell_name == zsh ]]; then holds_terminal=1; fi
  for descriptor in "/proc/$shell/fd/"??*; do
    if [[ ! -e $descriptor || $descriptor -ef /proc/$self/fd/${descriptor##*/} ]]; then
      continue
    elif [[ $holds_terminal ]] && is_terminal "$descriptor"; then
      holds_terminal=''
    else
      saved+=("$descriptor")
    fi
  done
}

# Whether the output goes where the shell's own went when it started.
goes_straight_back() {
  if [[ $output -ef /dev/null ]]; then return 1; fi
  if [[ $shell ]] && ! same_stdout "$self" "$shell"; then return 1; fi
  # A redirection does not lead to a socket, to a terminal, or to something that the shell's parent has open.
  if [[ -S $output ]] || is_terminal "$output" || has_open "$above" "$output"; then return 0; fi

  if [[ ! $shell ]]; then
    is_pipe_to_hidden_parent
  else
    ! shell_outlived_its_parent && ! zsh_redirected_its_last_subshell && ! shell_saved_its_stdout
  fi
}

# A shell that replaced itself has left no trace of its redirections. A pipe is still trusted when the parent's
# descriptors cannot be seen, as under `docker exec`, unless it may lead to a child, as in `> >(...)`. A parent of 1
# means that the shell has exited and left this job to init.
is_pipe_to_hidden_parent() {
  local children=()
  read -r -a children 2>&- <"/proc/$self/task/$self/children"
  # Under `shim status`, one child is this very process.
  if [[ ${_CW_STATUS-} ]]; then children=("${children[@]:1}"); fi
  [[ -p $output && ! -r /proc/$above/fd && $above != 1 && ${#children[@]} == 0 ]]
}

# After `nohup bash -c ... >f &`, the shell is adopted by another process, and only seems to be the outermost.
shell_outlived_its_parent() {
  local session
  [[ $_cw_scope == path ]] || return
  if ((above == 1)); then return 0; fi
  session_of "$shell"
  session=$REPLY
  session_of "$above"
  ((above > 0 && session != shell && session != REPLY))
}

# When `zsh -c` ends in `( ... ) >f`, it applies the redirection to itself and saves nothing.
zsh_redirected_its_last_subshell() {
  local subshell_then_redirection='\)[[:space:]]*[0-9&]*[<>]([^&]|&[^&])*$'
  [[ $shell_name == zsh && $shell_command =~ $subshell_then_redirection ]]
}

# Inside `{ ...; } >f` the shell has saved its real stdout, a descriptor that it can write to. To send stdout and stderr
# to one file it saves both. So when those two are the same file, a single one is a saved stdin or stderr.
shell_saved_its_stdout() {
  local descriptor writable=0
  for descriptor in "${saved[@]}"; do
    if [[ ! $descriptor -ef $output ]] && is_writable "${descriptor##*/}"; then ((writable += 1)); fi
  done
  ((writable > 1)) || [[ $writable == 1 && ! $output -ef /proc/$shell/fd/2 ]]
}

# The second line of fdinfo has the flags of the shell's descriptor in octal. They end in 0 if it is only for reading.
is_writable() {
  local label flags=''
  { read -r label && read -r label flags; } 2>&- <"/proc/$shell/fdinfo/$1"
  [[ $label != flags: || $flags != *0 ]]
}

person_is_at_terminal() {
  local descriptor
  if [[ $_cw_scope == run ]] || is_on "${CLISPEC_WRAP_NO_INPUT-}"; then return 1; fi
  if [[ $row == typed ]]; then
    is_terminal "$output"
    return
  fi
  for descriptor in "/proc/${shell:-$self}/fd/1" "${saved[@]}"; do
    if is_terminal "$descriptor"; then return 0; fi
  done
  return 1
}

is_terminal() {
  [[ -c $1 && ! $1 -ef /dev/null ]]
}
