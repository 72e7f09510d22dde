# `make package` sets VERSION and TREE. go.mod, beside this file, pins nfpm.
name: hipicd
version: ${VERSION}
arch: amd64
section: devel
maintainer: The hipicd project
license: MIT
description: |-
  Loader that runs HIP programs on OpenCL, Level Zero and HIP drivers
  hipicd is preloaded in place of libamdhip64, and gives a program the
  devices of all drivers in one process.
depends: [libc6 (>= 2.34)]
recommends: [clang-22, libsleef3, ocl-icd-libopencl1]
# For `hipicd cc` and hipRTC.
suggests: [clang-tools-22, llvm-22, llvm-spirv-22, lld-22, libamdhip64-dev]
deb:
  compression: zstd
contents:
  - {src: "${TREE}", dst: /usr, type: tree, expand: true}
  # Under /usr, Debian's zsh does not look in site-functions.
  - {src: ../site-functions/_hipicd, dst: /usr/share/zsh/vendor-completions/_hipicd, type: symlink}
