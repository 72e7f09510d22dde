package spirv

import "fmt"

// limitPrivateMemory leaves out each kernel whose private variables the device cannot hold. Its driver would refuse the whole module.
func limitPrivateMemory(u *lowering) {
	for _, k := range u.Live() {
		if limit := u.target.MaxPrivateBytes; limit > 0 && k.PrivateBytes > limit {
			k.Unsupported = fmt.Sprintf("each thread has %d bytes of private variables, and the device has room for %d", k.PrivateBytes, limit)
		}
	}
}
