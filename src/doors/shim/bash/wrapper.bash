# Makes the wrapper the program that the shim becomes, in place of the real tool.
# shellcheck shell=bash

# These two are meant for the tool, not for the wrapper's Node. src/doors/cli/caller.ts gives them back.
export _CW_OPTIONS=$NODE_OPTIONS _CW_CERTS=$NODE_EXTRA_CA_CERTS
unset NODE_OPTIONS NODE_EXTRA_CA_CERTS
if [[ $_cw_node_options ]]; then export NODE_OPTIONS=$_cw_node_options; fi

# Nothing else tells an --always shim further down that its caller is a hook of the wrapped tool.
if [[ $_cw_scope == always ]]; then export _CW_WRAPPED=1; fi

_cw_words=(-- "$_cw_package/bin/clispec-wrap" --shim "$_cw_call")
if [[ -e $_cw_manifest ]]; then _cw_words+=(--manifest "$_cw_manifest"); fi
# `shim run` also sets the variables for these two options, but an agent may give its shell a filtered environment.
if [[ $_cw_scope == run ]]; then _cw_words+=(--no-input); fi
if [[ $_cw_read_only ]]; then _cw_words+=(--read-only); fi
_cw_words+=("$_cw_tool" --)
_cw_tool=$_cw_node _cw_program=$_cw_node
