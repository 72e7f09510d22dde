// `hipicd cc` includes this in every file. The releases of ROCm 5 share a soname and not all their types, so it records
// the release of the headers in an ELF note, which shim/rocm5_evidence.c reads. Linkers and strip keep such notes.
// It also records the version in a section of its own, by which `hipicd cc` picks the library when it links the object.
#pragma once
#pragma GCC system_header

#if !defined(__HIP_DEVICE_COMPILE__) && !defined(__ASSEMBLER__) && __has_include(<hip/hip_version.h>)
#include <hip/hip_version.h>
#define HIPICD_QUOTE_(text) #text
#define HIPICD_QUOTE(text) HIPICD_QUOTE_(text)
__asm__(
    ".pushsection .hipicd.abi, \"e\"\n"
    ".long " HIPICD_QUOTE(HIP_VERSION_MAJOR) ", " HIPICD_QUOTE(HIP_VERSION_MINOR) "\n"
    ".popsection");
#if HIP_VERSION_MAJOR == 5
__asm__(
    ".pushsection .note.hipicd-cc, \"a\", @note\n"
    ".balign 4\n"
    ".long 10, 4, 1\n"
    ".asciz \"hipicd-cc\"\n"
    ".balign 4\n"
    ".long " HIPICD_QUOTE(HIP_VERSION_MINOR) "\n"
    ".popsection");
#endif
#undef HIPICD_QUOTE
#undef HIPICD_QUOTE_
#endif
