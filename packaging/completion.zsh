#compdef hipicd
# Completion for hipicd in zsh. Commands and options come from its own help.

local hipicd=$words[1] command=$words[2]
local -a names
local -i dashes=$words[(i)--]
if ((CURRENT > dashes)); then
	shift $dashes words
	((CURRENT -= dashes))
	_normal
elif ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
	names=(${(f)"$($hipicd --help | sed -n 's/^  \([a-z]\+\)  \+/\1:/p')"})
	_describe command names
elif [[ $words[CURRENT-1] == --(driver|layer) ]]; then
	compadd -- ${(f)"$($hipicd internal-names ${words[CURRENT-1]#--})"}
elif compset -P '--(driver|layer)='; then
	compadd -- ${(f)"$($hipicd internal-names ${IPREFIX[3,-2]})"}
elif [[ $PREFIX == -* && $command != cc ]]; then
	((CURRENT > 2)) || command=help
	compadd -- ${(f)"$($hipicd $command --help 2>/dev/null | sed -n 's/^  \(-., \|    \)\(--[a-z-]\+\).*/\2/p')"}
elif [[ $command == trace ]] && ((CURRENT == 3)); then
	compadd summary
else
	_files
fi
