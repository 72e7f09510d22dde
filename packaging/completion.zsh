#compdef hipicd
# Completion for hipicd in zsh. Commands and options come from its own help.

local hipicd=$words[1]
local -a names
if ((CURRENT == 2)); then
	names=(${(f)"$($hipicd --help | sed -n 's/^  \([a-z]\+\)  \+/\1:/p')"})
	_describe command names
elif [[ $words[CURRENT-1] == --(driver|layer) ]]; then
	compadd -- ${(f)"$($hipicd internal-names ${words[CURRENT-1]#--})"}
elif [[ $PREFIX == -* && $words[2] != cc ]]; then
	compadd -- ${(f)"$($hipicd $words[2] --help 2>/dev/null | sed -n 's/^  \(-., \|    \)\(--[a-z-]\+\).*/\2/p')"}
elif [[ $words[2] == trace ]] && ((CURRENT == 3)); then
	compadd summary
else
	_files
fi
