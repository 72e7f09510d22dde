#!/usr/bin/env bash
# Formats the C, C++, HIP and OpenCL C that is not generated. Arguments replace clang-format's -i.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

need_debian clang-format-22
git ls-files -z --cached --others --exclude-standard '*.c' '*.h' '*.cpp' '*.hip' '*.cl' ':!*.gen.*' |
	xargs -0 clang-format-22 "${@:--i}"
