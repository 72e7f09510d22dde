package doctor

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestClosedNodes(t *testing.T) {
	dev := t.TempDir()
	for _, folder := range []string{filepath.Dir(dev), dev, filepath.Join(dev, "dri")} {
		if err := os.MkdirAll(folder, 0o755); err != nil || os.Chmod(folder, 0o755) != nil {
			t.Fatal(folder, err)
		}
	}
	if found := ClosedNodes(dev); found != nil {
		t.Errorf("a machine without GPUs has %q", found)
	}
	for name, mode := range map[string]os.FileMode{"dri/renderD128": 0o666, "dri/renderD129": 0o060, "kfd": 0} {
		path := filepath.Join(dev, name)
		if err := os.WriteFile(path, nil, 0); err != nil || os.Chmod(path, mode) != nil {
			t.Fatal(path, err)
		}
		if os.Geteuid() == 0 && os.Chown(path, 1, 1) != nil {
			t.Fatal("cannot give away", path)
		}
	}
	// Root opens anything, so this thread stops being root for files. It ends with the test.
	runtime.LockOSThread()
	if os.Geteuid() == 0 {
		if err := unix.Setfsuid(65534); err != nil {
			t.Fatal(err)
		}
	}
	found := ClosedNodes(dev)
	if err := unix.Setfsuid(os.Geteuid()); err != nil {
		t.Fatal(err)
	}
	if len(found) != 2 || !strings.HasSuffix(found[0].Problem, "renderD129") || !strings.Contains(found[0].Remedy, "usermod -aG") ||
		!strings.HasSuffix(found[1].Problem, "kfd") || !strings.Contains(found[1].Remedy, "udev") {
		t.Errorf("got %q", found)
	}
}
