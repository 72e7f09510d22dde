package spirv

import (
	"strings"

	"hipicd/kernel/spirv"
)

// outlineHostcalls saves the device's compiler from inlining printf and malloc at each call.
func outlineHostcalls(u *lowering) {
	for name, entry := range u.Linked() {
		if strings.HasPrefix(name, "__ockl_printf_") || strings.HasPrefix(name, "__ockl_dm_") {
			for _, f := range spirv.Reachable(entry) {
				f.Outlined = f.NoInline
			}
		}
	}
}
