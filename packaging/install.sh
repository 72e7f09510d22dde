#!/usr/bin/env bash
# install.sh [--remove | --package] ROOT: copies the build into a prefix, or removes what that copied.
# A package holds hipicd alone, without the translator that may have been fetched for this machine.
set -euo pipefail
umask 022

remove=false package=false
[[ $1 != --remove ]] || { remove=true && shift; }
[[ $1 != --package ]] || { package=true && shift; }
root=$(realpath -m -- "${1:-/}")
cd "$(dirname "$0")/.."

# put SOURCE TARGET. A file is replaced rather than rewritten, since a running program may have it mapped.
put() {
	if $remove; then
		rm -f -- "$root/$2"
	elif [[ -L $1 ]]; then
		mkdir -p -- "$(dirname "$root/$2")" && ln -sfn -- "$(readlink "$1")" "$root/$2"
	elif [[ $1 == *.in ]]; then
		sed "s/@VERSION@/$VERSION/" "$1" | install -D -m 644 /dev/stdin "$root/$2"
	else
		install -D -m "$([[ -x $1 ]] && echo 755 || echo 644)" -- "$1" "$root/$2"
	fi
}

# put_folder SOURCE TARGET, for a folder that is hipicd's alone.
put_folder() {
	local file
	if $remove; then
		rm -rf -- "${root:?}/$2"
		return
	fi
	while IFS= read -r -d '' file; do
		put "$1/$file" "$2/${file%.in}"
	done < <(find "$1" ! -type d ! -name '*.new' ! -path build/lib/translator -printf '%P\0')
}

put build/bin/hipicd bin/hipicd
put_folder build/lib lib/hipicd
if ! $package && [[ -d build/lib/translator ]]; then put_folder build/lib/translator/ lib/hipicd/translator; fi
put_folder dispatch/include/hipicd include/hipicd
put_folder packaging/cmake lib/cmake/hipicd
put packaging/hipicd.pc.in lib/pkgconfig/hipicd.pc
put packaging/hipicd.1.in share/man/man1/hipicd.1
put packaging/completion.bash share/bash-completion/completions/hipicd
put packaging/completion.zsh share/zsh/site-functions/_hipicd
put_folder docs share/doc/hipicd/docs
put_folder examples share/doc/hipicd/examples
put README.md share/doc/hipicd/README.md
put CHANGELOG.md share/doc/hipicd/CHANGELOG.md
put CONTRIBUTING.md share/doc/hipicd/CONTRIBUTING.md
put LICENSE share/doc/hipicd/LICENSE
if $remove && [[ -d $root/share/doc/hipicd ]]; then
	rmdir --ignore-fail-on-non-empty -- "$root/share/doc/hipicd"
fi
