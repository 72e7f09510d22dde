package harness

import (
	"path/filepath"
	"testing"
)

// OldOpenCL returns the GPU's OpenCL driver of release 22.43, which Debian 12 has. It hangs at a simulated
// Data Center Max's first copy.
func (g IntelGPU) OldOpenCL(t testing.TB) Runtime {
	t.Helper()
	r, libraries := g.runtime(t, "opencl-22"), require(t, ".deps/neo-22/usr/lib/x86_64-linux-gnu", "make test-deps")
	r.Launcher, r.Library = nil, filepath.Join(libraries, "intel-opencl/libigdrcl.so")
	r.Manifest = WriteManifest(t, r.Name, r.Library, 0)
	r.Env = append(r.Env, "LD_LIBRARY_PATH="+libraries, "AUBDumpCaptureFileName=/dev/null")
	if g != TigerLake {
		r.Env = append(r.Env, "OverrideMaxWorkgroupSize=1024")
	}
	return r
}
