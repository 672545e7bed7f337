// Each script hands the words typed so far to `completions SHELL -- WORDS`, so a new manifest needs no new script.
// That prints a word and its description on each line. With no answer, the shell completes file names.

export const SCRIPTS = {
  bash: `_clispec_wrap() {
  local word
  COMPREPLY=()
  while IFS=$'\\t' read -r word _; do
    COMPREPLY+=("$word")
  done < <(command clispec-wrap completions bash -- "\${COMP_WORDS[@]:1:COMP_CWORD-1}" "\${COMP_WORDS[COMP_CWORD]}" 2>/dev/null)
}
complete -o default -F _clispec_wrap clispec-wrap
`,
  zsh: `#compdef clispec-wrap
_clispec_wrap() {
  local -a found
  found=(\${(f)"$(command clispec-wrap completions zsh -- "\${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
  found=("\${(@)found//\\\\/\\\\\\\\}")
  found=("\${(@)found//:/\\\\:}")
  if (( $#found )); then
    found=("\${(@)found/$'\\t'/:}")
    _describe clispec-wrap found
  else
    _files
  fi
}
if [[ $funcstack[1] == _clispec-wrap ]]; then
  _clispec_wrap "$@"
else
  compdef _clispec_wrap clispec-wrap
fi
`,
  fish: `function __clispec_wrap
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l found (command clispec-wrap completions fish -- $words[2..] "$current" 2>/dev/null)
    if set -q found[1]
        printf '%s\\n' $found
    else
        __fish_complete_path "$current"
    end
end
complete -c clispec-wrap -f -a '(__clispec_wrap)'
`,
};
