#!/usr/bin/env bash
# Lists the devices, then compiles HIP programs and runs them through hipicd.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/deps.sh

show() {
	printf '\n$ %s\n' "$*"
	"$@"
}

need_debian "${hip_packages[@]}"
scripts/translator.sh || say "going on without the translator: clang's own SPIR-V back end will be used"
show build/bin/hipicd list
show build/bin/hipicd cc examples/saxpy.hip -o build/saxpy
show build/bin/hipicd run -- build/saxpy
show build/bin/hipicd cc examples/two_devices.hip -o build/two_devices
show build/bin/hipicd run -- build/two_devices
