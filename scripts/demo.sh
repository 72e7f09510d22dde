#!/usr/bin/env bash
# Lists the devices, then compiles a HIP program and runs it through hipicd.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

show() {
	printf '\n$ %s\n' "$*"
	"$@"
}

need_debian "${hip_packages[@]}"
if ! has_device; then
	need_pocl
	show export HIPICD_DRIVER_FILES="$PWD/$deps/icd.d/pocl.yaml"
fi
show build/bin/hipicd list
show build/bin/hipicd cc examples/saxpy.hip -o build/saxpy
show build/bin/hipicd run -- build/saxpy
