#!/usr/bin/env bash
# Gets llvm-spirv, the translator from LLVM's IR to SPIR-V, unless the system has one for clang 22.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

starts() { "$1" --version >/dev/null 2>&1; }

launcher=$deps/translator/bin/llvm-spirv-22
if [[ ! -e $launcher ]] && starts llvm-spirv-22; then exit; fi

# Debian 12 has no such package. Sid's needs sid's C and C++ libraries, so they are unpacked beside it.
need_debian libllvm22
need_unpacked translator sid llvm-spirv-22 libllvmspirvlib22.1 libc6 libstdc++6 libgcc-s1
rm -rf "$deps"/translator/usr/lib/*/gconv
install -D -C scripts/start-translator.sh "$launcher"
starts "$launcher" || die "$launcher does not start: $("$launcher" --version 2>&1)"
