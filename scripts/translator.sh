#!/usr/bin/env bash
# Gets llvm-spirv, the translator from LLVM's IR to SPIR-V, unless the system has one for clang 22.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

starts() { "$1" --version >/dev/null 2>&1; }

if starts "$deps/translator/bin/llvm-spirv-22" || starts llvm-spirv-22; then exit; fi

need_debian libllvm22
say "unpacking in $deps/translator, from Debian sid: llvm-spirv-22 and the libraries that it needs"
rm -rf "$deps/translator"
build/bin/hipicd internal-translator "$deps/translator" 22
