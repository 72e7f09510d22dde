// Package doctor holds what `hipicd doctor` knows: a kernel to try, and the remedies for broken set-ups.
package doctor

import _ "embed" // for Kernel

//go:generate clang-22 -x hip --offload-arch=amdgcnspirv -use-spirv-backend -fvisibility=default -O2 -nogpuinc -nogpulib -fuse-cuid=none --cuda-device-only -Xclang -fembed-bitcode=off -c kernel.hip -o kernel.co

// Kernel is the code object of kernel.hip, which the program in check/ runs.
//
//go:embed kernel.co
var Kernel []byte
