# shellcheck shell=bash
# Functions that install what is missing, and say so first. Source this from the checkout's root.

deps=.deps

# What it takes to compile a HIP program, to run it on the CPU, and to reach the system's OpenCL runtimes.
# shellcheck disable=SC2034
hip_packages=(clang-22 clang-tools-22 llvm-22 lld-22 libamdhip64-dev libsleef3 ocl-icd-libopencl1)

say() { echo "hipicd: $*" >&2; }

die() {
	say "$@"
	exit 1
}

# need_debian PACKAGE...
need_debian() {
	if ! command -v apt-get >/dev/null; then
		say "this system has no apt-get, so nothing is installed; it needs the equivalents of Debian's $*"
		return
	fi
	local package missing=() as_root=()
	for package; do
		dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
			missing+=("$package")
	done
	((${#missing[@]})) || return 0
	if ((EUID != 0)); then
		command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
		as_root=(sudo)
	fi
	say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
	# One unreachable source fails the update, though the others may hold all that is needed.
	"${as_root[@]}" apt-get update -qq || say "apt-get update failed; trying the package lists at hand"
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" && return
	[[ ${missing[*]} != *-22* ]] || say "Debian 12 has clang 22 only in the suite bookworm-security, which apt's sources must include"
	die "cannot install ${missing[*]}"
}

# need_conda FOLDER SPEC... installs conda-forge's packages in .deps/FOLDER.
need_conda() {
	local prefix spec=${*:2}
	prefix=$(realpath -m "$deps/$1")
	# The stamp is written last and names the prefix, since a conda prefix cannot be moved.
	[[ $(cat "$prefix/.installed" 2>/dev/null) == "$spec $prefix" ]] && return
	command -v micromamba >/dev/null ||
		die "conda-forge's $spec is needed: put micromamba on PATH (https://mamba.readthedocs.io) and run this again"
	say "installing with micromamba in $deps/$1: $spec"
	rm -rf "$prefix"
	micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}"
	echo "$spec $prefix" >"$prefix/.installed"
}

# need_unpacked FOLDER SUITE PACKAGE... unpacks packages of a newer Debian suite in .deps/FOLDER, without their
# dependencies, from the mirror that the machine uses.
need_unpacked() {
	local prefix=$deps/$1
	[[ $(cat "$prefix/.installed" 2>/dev/null) == "${*:2}" ]] && return
	say "unpacking in $prefix, from Debian $2: ${*:3}"
	rm -rf "$prefix"
	build/bin/hipicd internal-unpack "$prefix" "${@:2}"
	echo "${*:2}" >"$prefix/.installed"
}

# need_sdk MAJOR makes .deps/sdk-MAJOR, for the headers of that version of ROCm and its libraries.
need_sdk() {
	[[ -f $deps/sdk-$1/include/hip/hip_version.h ]] && return
	say "making an SDK in $deps/sdk-$1, with Debian's headers of ROCm $1"
	build/bin/hipicd sdk --rocm "$1" "$deps/sdk-$1" >/dev/null
}

# has_device succeeds if a program would see a device.
has_device() {
	build/bin/hipicd list --json 2>/dev/null | grep -E '"ordinal": [0-9]' >/dev/null
}

# write_manifest NAME LIBRARY
write_manifest() {
	mkdir -p "$deps/icd.d"
	cat >"$deps/icd.d/$1.yaml" <<-END
		file_format_version: 1.0.0
		ICD: {name: $1, backend: opencl, library_path: '$2'}
	END
}

# need_runtime NAME SPEC LIBRARY VENDOR_FILE... writes the manifest .deps/icd.d/NAME.yaml. It names
# the system's runtime, if one of the OpenCL vendor files gives a device that can run kernels, and
# otherwise LIBRARY from conda-forge's SPEC.
need_runtime() {
	local name=$1 spec=$2 library=$3 vendor
	for vendor in "${@:4}"; do
		[[ -f /etc/OpenCL/vendors/$vendor && ! -d $deps/$name ]] || continue
		write_manifest "$name" "$(head -n 1 "/etc/OpenCL/vendors/$vendor")"
		HIPICD_DRIVER_FILES=$deps/icd.d/$name.yaml has_device && return
	done
	need_conda "$name" "$spec"
	write_manifest "$name" "../$name/$library"
}

need_pocl() { need_runtime pocl pocl-cpu=7.1 lib/libpocl.so.2 pocl.icd; }

need_intel() { need_runtime intel intel-opencl-rt lib/intel-ocl-cpu/libintelocl.so intel-ocl-cpu.icd intel64.icd; }
