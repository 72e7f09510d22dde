# shellcheck shell=bash
# Completion for hipicd in bash. Commands and options come from its own help.

_hipicd() {
	local hipicd=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words=
	[[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]} # --layer=NAME is three words
	if ((COMP_CWORD == 1)) && [[ $current != -* ]]; then
		words=$("$hipicd" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
	elif [[ $command == cc || " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]]; then
		return # files
	elif [[ $previous == --driver || $previous == --layer ]]; then
		# The names of drivers and layers are users' text, so they must not pass through compgen.
		local name
		while IFS= read -r name; do
			[[ $name == "$current"* ]] && COMPREPLY+=("$(printf %q "$name")")
		done < <("$hipicd" internal-names "${previous#--}")
		return
	elif [[ $current == -* ]]; then
		((COMP_CWORD > 1)) || command=help
		words=$("$hipicd" "$command" --help 2>/dev/null | sed -n 's/^  \(-., \|    \)\(--[a-z-]\+\).*/\2/p')
	elif [[ $command == trace ]] && ((COMP_CWORD == 2)); then
		words=summary
	fi
	mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _hipicd hipicd
