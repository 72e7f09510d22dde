package tests

import (
	"bytes"
	"crypto/sha256"
	"debug/elf"
	"encoding/hex"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"hipicd/tests/harness"
)

var cacheEvent = regexp.MustCompile(`cache: (found|stored) the (?:lowered|device) (program|binary) (\w+)`)

// cacheUser runs one program again and again with one cache.
type cacheUser struct {
	harness.Command
	folder string
	paths  map[string]string // of the "program" and the "binary" that the latest run used
}

func newCacheUser(t *testing.T, runtime harness.Runtime) *cacheUser {
	folder := t.TempDir()
	return &cacheUser{harness.Command{
		Path: harness.Compile(t, "cache.hip"), Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5,
		Env: []string{"HIPICD_LOG=info", "HIPICD_CACHE_DIR=" + folder},
	}, folder, map[string]string{}}
}

func (u *cacheUser) expect(t *testing.T, want ...string) {
	t.Helper()
	result := u.Run(t).MustPass(t)
	var got []string
	for _, event := range cacheEvent.FindAllStringSubmatch(result.Stderr, -1) {
		got = append(got, event[1]+" "+event[2])
		u.paths[event[2]] = filepath.Join(u.folder, event[3])
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q\n%v", got, want, result)
	}
}

func (u *cacheUser) keptBinary(t *testing.T) bool {
	t.Helper()
	info, err := os.Stat(u.paths["binary"])
	if err != nil {
		t.Fatal(err)
	}
	return info.Size() > sha256.Size
}

func TestCacheServesLaterRuns(t *testing.T) {
	t.Parallel()
	harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		u := newCacheUser(t, runtime)
		u.expect(t, "stored program", "stored binary")
		u.expect(t, "found program", "found binary")
		if kept := u.keptBinary(t); kept == (runtime.Name == "pocl" || runtime.Name == "cpu") {
			t.Errorf("only PoCL, which has a cache of its own, and cpu, which keeps each kernel, should keep no module, but kept is %v", kept)
		}

		harness.WriteFile(t, u.paths["program"], "damaged")
		key, _ := hex.DecodeString(filepath.Base(u.paths["binary"]))
		const foreign = "a sound entry that the driver cannot load"
		sum := sha256.Sum256(append(key, foreign...))
		harness.WriteFile(t, u.paths["binary"], string(sum[:])+foreign)
		u.expect(t, "stored program", "stored binary")
		u.expect(t, "found program", "found binary")
	})
}

func TestCacheTellsBuildsApart(t *testing.T) {
	t.Parallel()
	library := harness.Library(t, harness.ROCm5)
	content, err := os.ReadFile(library)
	if err != nil {
		t.Fatal(err)
	}
	file, err := elf.NewFile(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	u := newCacheUser(t, harness.PoCL(t))
	u.expect(t, "stored program", "stored binary")
	id := file.Section(".note.gnu.build-id")
	content[id.Offset+id.Size-1]++
	u.Preload = ""
	u.AlsoPreload = []string{harness.WriteFile(t, filepath.Join(t.TempDir(), filepath.Base(library)), string(content))}
	u.expect(t, "stored program", "stored binary")
}
