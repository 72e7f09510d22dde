package forward

// #include "hipicd/abi5.gen.h"
import "C"

import (
	"debug/elf"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/internal/log"
)

// minorByExports returns the oldest release of ROCm 5 that has every symbol that a library defines.
func minorByExports(image *elf.File) int32 {
	minor := int32(C.HIPICD_ROCM5_OLDEST)
	symbols, _ := image.DynamicSymbols() // a library that has been bound has some
	for _, s := range symbols {
		if s.Section != elf.SHN_UNDEF {
			minor = max(minor, rocm5Symbols[s.Name])
		}
	}
	return minor
}

// askRelease takes the library's word for its release of ROCm 5, if it names one. The question starts AMD's library.
func (l *Library) askRelease(file string) {
	reason := "by the symbols that it exports"
	if l.getVersion != 0 {
		var getVersion func(*int32) hip.Error
		dl.Bind(&getVersion, l.getVersion)
		if version := int32(0); getVersion(&version) == hip.Success && version/10_000_000 == 5 {
			l.Minor = min(max(version/100_000%100, C.HIPICD_ROCM5_OLDEST), C.HIPICD_ROCM5_NEWEST)
			reason = "as its hipRuntimeGetVersion says"
		}
	}
	log.Infof("%s has the types of ROCm 5.%d, %s", file, l.Minor, reason)
}
