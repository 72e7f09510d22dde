package object

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestPerfMapNeverNamesAnAddressTwice(t *testing.T) {
	object, resolve := compile(t)
	t.Setenv(EnvPerfMap, "")
	t.Setenv(envOfPerf, "/")
	os.Remove(perfMapPath())
	defer os.Remove(perfMapPath())
	for range 3 {
		image, err := Load(object, "entry", names, resolve)
		if err != nil {
			t.Fatal(err)
		}
		image.Release()
		text, err := os.ReadFile(perfMapPath())
		if strings.Count(string(text), fmt.Sprintf("%x ", uint64(image.Entry))) != 1 || !strings.HasSuffix(string(text), " kernel(int*)\n") {
			t.Fatalf("with the entry at %x, the map is %q (%v)", image.Entry, text, err)
		}
	}
	if t.Setenv(EnvPerfMap, "0"); wantsPerfMap() {
		t.Error("the map cannot be turned off")
	}
}

func TestPerfMapIsNotWrittenThroughALink(t *testing.T) {
	folder := t.TempDir()
	target := filepath.Join(folder, "target")
	if err := os.WriteFile(target, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, plant := range map[string]func(path string) error{
		"symbolic": func(path string) error { return os.Symlink(target, path) },
		"hard":     func(path string) error { return os.Link(target, path) },
		"pipe":     func(path string) error { return unix.Mkfifo(path, 0o600) },
	} {
		path := filepath.Join(folder, name)
		if err := plant(path); err != nil {
			t.Fatal(err)
		}
		err := appendToOwnFile(path, "text")
		if text, _ := os.ReadFile(target); err == nil || len(text) > 0 {
			t.Errorf("%s: the error is %v, and the target holds %q", name, err, text)
		}
	}
}
