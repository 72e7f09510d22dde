package emit

import (
	"hipicd/kernel/front"
	"hipicd/kernel/warp"
)

// CoalesceSyncPoints leaves each kernel with as few sync points as keep lockstep, and no fence or
// volatile mark among them.
func CoalesceSyncPoints(u *front.Unit) {
	for _, k := range u.Live() {
		if k.Synchronizes {
			warp.CoalesceSyncPoints(k.Func)
		}
	}
}
