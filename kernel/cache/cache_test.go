package cache

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/quick"
	"time"

	"hipicd/kernel"
	"hipicd/kernel/abi"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/kernel/spirv/spirvtest"
	"hipicd/kernel/ssa"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func at(folder string) *Cache {
	return &Cache{folder: folder, limit: 1 << 20, lockWait: time.Hour, build: "test"}
}

// driver is a Builder whose binary is the SPIR-V itself.
type driver struct {
	info          Device
	builds, loads int
	refuses       bool
	noBinary      bool
	building      func() error
}

type module struct {
	code     []byte
	noBinary bool
}

func (m module) Binary() ([]byte, error) {
	if m.noBinary {
		return nil, nil
	}
	return m.code, nil
}

func (d *driver) Build(spirv []byte) (module, error) {
	d.builds++
	if d.building != nil {
		if err := d.building(); err != nil {
			return module{}, err
		}
	}
	return module{code: spirv, noBinary: d.noBinary}, nil
}

func (d *driver) Load(binary []byte) (module, error) {
	d.loads++
	if d.refuses {
		return module{}, errors.New("refused")
	}
	return module{code: binary}, nil
}

func (d *driver) build(c *Cache, code string) (module, error) {
	device := d.info
	if device.Compiler == nil {
		device.Compiler = emitspirv.Compiler{}
	}
	return Build(c, d, device, []byte(code))
}

// compiles obtains the code, and reports whether the driver had to compile it.
func (d *driver) compiles(t *testing.T, c *Cache, code string) bool {
	t.Helper()
	before := d.builds
	m, err := d.build(c, code)
	must(t, err)
	if got := string(m.code); got != code {
		t.Fatalf("asked for %.20q and got %.20q", code, got)
	}
	return d.builds > before
}

func files(t *testing.T, c *Cache) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(c.folder, "*"))
	must(t, err)
	return paths
}

func TestEachPartOfTheKeyMatters(t *testing.T) {
	c := at(filepath.Join(t.TempDir(), "not/yet"))
	rebuilt := at(c.folder)
	rebuilt.build = "another"
	cases := []struct {
		cache *Cache
		info  Device
		code  string
	}{
		{c, Device{}, "code"},
		{c, Device{}, "other code"},
		{c, Device{Name: "x"}, "code"},
		{c, Device{Driver: "x"}, "code"},
		{c, Device{Compiler: emitspirv.Compiler{FP16: true}}, "code"},
		{rebuilt, Device{}, "code"},
	}
	for _, first := range []bool{true, false} {
		for i, k := range cases {
			if got := (&driver{info: k.info}).compiles(t, k.cache, k.code); got != first {
				t.Errorf("case %d: compiled = %v, want %v", i, got, first)
			}
		}
	}
	if got := files(t, c); len(got) != len(cases) {
		t.Errorf("the folder holds %q", got)
	}
}

// Random programs fill every field, so one that gob would drop fails here.
func TestProgramsComeBackWhole(t *testing.T) {
	c, random := at(t.TempDir()), rand.New(rand.NewSource(1))
	c.limit = 1 << 30
	for i := range 20 {
		value, ok := quick.Value(reflect.TypeFor[abi.Program](), random)
		if !ok {
			t.Fatal("a Program is not plain data")
		}
		want := value.Addr().Interface().(*abi.Program)
		lowered, module := 0, []byte("module")
		if i%3 == 0 {
			want.Code = append(want.Code, module...)
		}
		for range 2 {
			got, err := c.program(module, []byte("digest"), emitspirv.Compiler{MaxArgBytes: i / 2}, abi.Grids(i%2), func() (*abi.Program, error) {
				lowered++
				return want, nil
			})
			must(t, err)
			if fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", want) {
				t.Fatalf("program %d has changed", i)
			}
		}
		if lowered != 1 {
			t.Fatalf("program %d was lowered %d times", i, lowered)
		}
	}
}

func TestDamagedEntriesAreRebuilt(t *testing.T) {
	c, d := at(t.TempDir()), new(driver)
	d.compiles(t, c, "some code")
	path := files(t, c)[0]
	good, err := os.ReadFile(path)
	must(t, err)
	write := func(content []byte) func() error { return func() error { return os.WriteFile(path, content, 0o600) } }
	damages := []func() error{
		write(append(slices.Clone(good), 0)),
		write(seal(key{1}, []byte("the entry of another key"))),
		func() error { return os.Truncate(path, 1<<40) },
		func() error { return errors.Join(os.Remove(path), syscall.Mkfifo(path, 0o600)) },
	}
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1 << (i % 8)
		damages = append(damages, write(good[:i]), write(flipped))
	}
	for i, damage := range damages {
		must(t, damage())
		if !d.compiles(t, c, "some code") || d.compiles(t, c, "some code") {
			t.Fatalf("damage %d was not repaired", i)
		}
	}
	if d.loads != len(damages) {
		t.Errorf("the driver saw %d binaries, of which %d were sound", d.loads, len(damages))
	}
}

func FuzzUnseal(f *testing.F) {
	f.Add(seal(key{}, []byte("code")))
	f.Fuzz(func(t *testing.T, content []byte) {
		if payload, err := unseal(key{}, content); err == nil && !bytes.Equal(seal(key{}, payload), content) {
			t.Errorf("accepted %q", content)
		}
	})
}

func TestARefusedBinaryIsReplaced(t *testing.T) {
	c, d := at(t.TempDir()), new(driver)
	d.compiles(t, c, "code")
	before, err := os.Stat(files(t, c)[0])
	must(t, err)
	d.refuses = true
	if !d.compiles(t, c, "code") {
		t.Error("not compiled again")
	}
	if after, err := os.Stat(files(t, c)[0]); err != nil || os.SameFile(before, after) {
		t.Errorf("the entry was not replaced: %v", err)
	}
}

func TestADriverWithoutBinariesBuildsEachTime(t *testing.T) {
	c, d := at(t.TempDir()), &driver{noBinary: true}
	d.compiles(t, c, "code")
	if !d.compiles(t, c, "code") || d.loads != 0 {
		t.Errorf("%d builds and %d loads", d.builds, d.loads)
	}
}

func TestFailuresAreNotKept(t *testing.T) {
	failure := errors.New("bad code")
	c, d := at(t.TempDir()), &driver{building: func() error { return failure }}
	if _, err := d.build(c, "code"); !errors.Is(err, failure) || len(files(t, c)) != 0 {
		t.Errorf("got %v, and the folder holds %q", err, files(t, c))
	}
}

func TestReadersNeverSeeHalfAnEntry(t *testing.T) {
	path, payload := filepath.Join(t.TempDir(), "entry"), make([]byte, 200<<10)
	must(t, writeEntry(path, key{}, payload, 1<<20))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 50 {
				_, err := readEntry(path, key{}, 1<<20)
				if err = errors.Join(err, writeEntry(path, key{}, payload, 1<<20)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
}

func TestEvictsWhatWasUsedLongestAgo(t *testing.T) {
	c, d := at(t.TempDir()), new(driver)
	code := func(letter string) string { return strings.Repeat(letter, 300<<10) } // three fit
	age := func() {
		for _, path := range files(t, c) {
			info, err := os.Stat(path)
			must(t, err)
			must(t, os.Chtimes(path, time.Time{}, info.ModTime().Add(-time.Hour)))
		}
	}
	foreign, abandoned := filepath.Join(c.folder, "notes.txt"), filepath.Join(c.folder, key{}.String()+".new123")
	must(t, errors.Join(os.WriteFile(foreign, make([]byte, 2<<20), 0o600), os.WriteFile(abandoned, []byte("x"), 0o600)))
	for _, letter := range []string{"a", "b", "c", "a", "d"} {
		age()
		d.compiles(t, c, code(letter))
	}
	if got := files(t, c); len(got) != 4 || !slices.Contains(got, foreign) || slices.Contains(got, abandoned) {
		t.Errorf("the folder holds %q", got)
	}
	if !d.compiles(t, c, strings.Repeat("x", 2<<20)) || len(files(t, c)) != 4 {
		t.Error("an entry over the limit has changed the folder")
	}
	for _, letter := range []string{"a", "c", "d", "b"} {
		if got := d.compiles(t, c, code(letter)); got != (letter == "b") {
			t.Errorf("%s: compiled = %v", letter, got)
		}
	}
}

func TestSmallEntriesAreBoundedInNumber(t *testing.T) {
	c, d := at(t.TempDir()), new(driver)
	for i := range 40 {
		d.compiles(t, c, fmt.Sprint(i))
	}
	if got, want := len(files(t, c)), int(c.limit/leastCharge); got != want {
		t.Errorf("%d files, want %d", got, want)
	}
}

func TestAnUnusableFolderIsNoError(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	// Root may write to a folder whatever its mode, but not to these.
	for _, c := range []*Cache{at(file), at(filepath.Join(file, "below")), at("/proc/self"), {}} {
		new(driver).compiles(t, c, "code")
		if !new(driver).compiles(t, c, "code") {
			t.Errorf("%q has kept an entry", c.folder)
		}
	}
}

func TestSettings(t *testing.T) {
	t.Chdir("/")
	for _, c := range []struct {
		env, buildID, folder string
		mib                  int64
	}{
		{"HOME=/h", "id", "/h/.cache/hipicd", defaultMiB},
		{"HOME=/h XDG_CACHE_HOME=/x HIPICD_CACHE_MIB=7", "id", "/x/hipicd", 7},
		{"HOME=/h XDG_CACHE_HOME=relative HIPICD_CACHE_MIB=-1", "id", "/h/.cache/hipicd", defaultMiB},
		{"XDG_CACHE_HOME=/x HIPICD_CACHE_DIR=mine", "id", "/mine", defaultMiB},
		{"HOME=/h HIPICD_CACHE_MIB=0", "id", "", 0},
		{"HOME=/h", "", "", 0},
		{"", "id", "", 0},
	} {
		env := map[string]string{}
		for setting := range strings.FieldsSeq(c.env) {
			name, value, _ := strings.Cut(setting, "=")
			env[name] = value
		}
		got := configure(func(name string) string { return env[name] }, c.buildID)
		if got.folder != c.folder || got.limit != c.mib<<20 || got.folder != "" && !strings.HasSuffix(got.build, c.buildID) {
			t.Errorf("%q gives %+v", c.env, got)
		}
	}
}

// countingCompiler is a Compiler that only counts its runs.
type countingCompiler struct {
	emitspirv.Compiler
	runs *int
}

func (c countingCompiler) Compile([]byte, abi.Grids) (*abi.Program, error) {
	*c.runs++
	return new(abi.Program), nil
}

func TestADumpRunsThePassesThoughTheCacheIsWarm(t *testing.T) {
	module, err := kernel.Open(spirvtest.Assemble(t, spirvtest.Preamble+spirvtest.Types))
	must(t, err)
	c, compiler := at(t.TempDir()), countingCompiler{runs: new(int)}
	for i, step := range []struct {
		dump string
		runs int
	}{{"", 1}, {"", 1}, {"retype", 2}} {
		t.Setenv(ssa.DumpVariable, step.dump)
		_, err := c.Lower(module, compiler, abi.AnyGrids)
		if must(t, err); *compiler.runs != step.runs {
			t.Errorf("after step %d the compiler has run %d times", i, *compiler.runs)
		}
	}
}
