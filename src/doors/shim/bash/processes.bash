# What /proc says of a process. Each function takes its number, and fails or finds nothing if it cannot be seen.
# shellcheck shell=bash

# Sets REPLY to a field of /proc/PID/stat. The fields are counted from the one after the name, which may hold any text.
stat_field() {
  local line='' skipped
  read -r -d '' -n 96 line 2>&- <"/proc/$1/stat"
  line=${line##*) }
  for ((skipped = 0; skipped < $2; skipped++)); do line=${line#* }; done
  REPLY=${line%% *}
  REPLY=${REPLY:-0}
}

parent_of() { stat_field "$1" 1; }

session_of() { stat_field "$1" 3; }

# A subshell is a fork that has run no program since, which the kernel records in the flag PF_FORKNOEXEC.
is_subshell() {
  stat_field "$1" 6
  ((REPLY & 0x40))
}

# Sets REPLY to the process that a subshell was forked from, or to the process itself if it is no subshell. This fails
# for a script without a #! line, which bash runs in a fork of itself with the file open on descriptor 255 or 254.
origin_of() {
  local process=$1
  while is_subshell "$process"; do
    if [[ -f /proc/$process/fd/255 || -f /proc/$process/fd/254 ]]; then return 1; fi
    parent_of "$process"
    same_executable "$process" "$REPLY" || return
    process=$REPLY
  done
  REPLY=$process
}

same_executable() {
  [[ /proc/$1/exe -ef /proc/$2/exe ]]
}

# Sets REPLY to the variable named $2, as the process had it when it started.
inherited_variable() {
  local entry
  while read -r -d '' entry; do
    if [[ $entry == "$2"=* ]]; then
      REPLY=${entry#*=}
      return 0
    fi
  done 2>&- <"/proc/$1/environ"
  return 1
}

# Fills the caller's array `argv` with the process's command line.
read_argv() {
  argv=()
  mapfile -d '' -t argv 2>&- <"/proc/$1/cmdline"
}

# Sets REPLY to what kind of process it is: a `shell` that takes commands, a shell that runs a `script` file, or some
# other `program`. The caller's `shell_name` and `shell_command` get a shell's name and the text after its -c.
kind_of() {
  local argv options='' at
  read_argv "$1"
  # A login shell is named -bash, and a version may follow the name, as in zsh-5.9.
  shell_name=${argv[0]##*/} shell_command=''
  shell_name=${shell_name#-}
  shell_name=${shell_name%%[-0-9]*}
  REPLY=program
  is_shell_name "$shell_name" || return 0

  REPLY=shell
  for ((at = 1; at < ${#argv[@]}; at++)); do
    case ${argv[at]} in
      --rcfile | --init-file | --emulate) ((at += 1)) ;;
      --command*) options+=c ;;
      --*) ;;
      [-+]*[oO]) options+=${argv[at]} at=$((at + 1)) ;;
      [-+]*) options+=${argv[at]} ;;
      *) break ;;
    esac
  done
  if [[ $options == *c* ]]; then
    shell_command=${argv[at]}
  elif [[ $options != *s* ]] && ((at < ${#argv[@]})); then
    REPLY=script
  fi
}

# Sets REPLY to the names that a process goes by, each between slashes: its own, its program's, and that of the script
# that it runs if it is an interpreter, with and without the ending .js.
names_of() {
  local argv name='' word script=''
  read -r name 2>&- <"/proc/$1/comm"
  read_argv "$1"
  for word in "${argv[@]:1}"; do
    if [[ $word != -* ]]; then
      script=${word##*/}
      break
    fi
  done
  word=${argv[0]##*/}
  REPLY=/$name/$word/${word%.exe}/$script/${script%.js}/
}

goes_by_name() {
  names_of "$1"
  [[ $REPLY == */"$2"/* ]]
}

# Whether the process has this file, pipe or socket open, at either end.
has_open() {
  local descriptor
  for descriptor in "/proc/$1/fd/"*; do
    if [[ $descriptor -ef $2 ]]; then return 0; fi
  done
  return 1
}
