package manifests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// machine is a file tree that stands for the root folder. Its name holds a space.
type machine struct {
	*testing.T
	root string
}

func newMachine(t *testing.T) machine { return machine{t, filepath.Join(t.TempDir(), "a machine")} }

func (m machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m machine) write(path, text string) {
	m.Helper()
	m.must(os.MkdirAll(filepath.Dir(m.root+path), 0o755))
	m.must(os.WriteFile(m.root+path, []byte(text), 0o644))
}

func (m machine) driver(path, name string) {
	m.write(path, edit(cleanYAML, "name: pocl", "name: "+name))
}

// getenv takes NAME=value settings, in which @ stands for the root.
func (m machine) getenv(settings ...string) func(string) string {
	env := map[string]string{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		env[name] = edit(value, "@", m.root)
	}
	return func(name string) string { return env[name] }
}

// expect checks the entries' names. One marked - is disabled, and one marked ! is rejected.
func (m machine) expect(want string, settings ...string) []Entry {
	m.Helper()
	entries := registry.searchDrivers(m.getenv(settings...), m.root).entries
	var names []string
	for _, e := range entries {
		names = append(names, map[State]string{Disabled: "-", Rejected: "!"}[e.State]+e.Name)
	}
	if got := strings.Join(names, " "); got != want {
		m.Fatalf("with %q\n got %s\nwant %s\n%+v", settings, got, want, entries)
	}
	return entries
}

func (m machine) expectReason(e Entry, want string) {
	m.Helper()
	if want = edit(want, "@", m.root); e.Reason != want {
		m.Errorf("got reason %q, want %q", e.Reason, want)
	}
}

func TestSearchOrder(t *testing.T) {
	m := newMachine(t)
	for name, base := range map[string]string{
		"config": "/home/.config", "xdg": "/etc/xdg", "local-etc": "/usr/local/etc", "etc": "/etc",
		"data": "/home/.local/share", "local": "/usr/local/share", "usr": "/usr/share",
		"a": "/a", "b": "/b", "c": "/c", "d": "/d", "e": "/e", "f": "/f",
	} {
		m.driver(base+"/hip/icd.d/driver.yaml", name)
	}
	m.expect("config xdg local-etc etc data local usr opencl level-zero", "HOME=@/home")
	m.expect("xdg local-etc etc local usr opencl level-zero")
	m.expect("f e d local-etc etc c b a opencl level-zero", "HOME=@/home",
		"XDG_CONFIG_HOME=@/f", "XDG_CONFIG_DIRS=@/e::@/d", "XDG_DATA_HOME=@/c", "XDG_DATA_DIRS=@/b:@/a/")
	t.Chdir(m.root)
	m.expect("xdg local-etc etc opencl level-zero", "XDG_CONFIG_HOME=a", "XDG_DATA_DIRS=b")
}

func TestFolderContents(t *testing.T) {
	m := newMachine(t)
	m.driver("/d/2.YML", "two")
	m.driver("/d/1.yaml", "one")
	m.write("/d/3.Json", cleanJSON)
	m.write("/d/0-bad.yaml", "{")
	for _, ignored := range []string{"._1.yaml", "1.yaml~", "1.yaml.dpkg-old", "README", "sub/4.yaml"} {
		m.driver("/d/"+ignored, "ignored")
	}
	m.expect("!0-bad one two pocl", EnvFiles+"=@/d")
}

func TestNamedFiles(t *testing.T) {
	m := newMachine(t)
	m.driver("/etc/hip/icd.d/etc.yaml", "etc")
	m.driver("/x/no-extension", "x")
	m.driver("/y/y.yaml", "y")
	m.expect("y x", EnvFiles+"=@/y::@/x/no-extension:")
	m.expect("y etc opencl level-zero", EnvAddFiles+"=@/y")
	m.expect("x", EnvFiles+"=@/x/no-extension", EnvAddFiles+"=@/y")
	m.expectReason(m.expect("!gone y", EnvFiles+"=@/gone.yaml:@/y:@/gone.yaml")[0],
		"@/gone.yaml: no such file or directory (named by HIPICD_DRIVER_FILES)")
	t.Chdir(m.root)
	if got := m.expect("y", EnvFiles+"=y/y.yaml")[0].Path; got != m.root+"/y/y.yaml" {
		t.Errorf("the path is %s", got)
	}
}

func TestManifestReachedTwiceCountsOnce(t *testing.T) {
	m := newMachine(t)
	m.driver("/etc/hip/icd.d/a.yaml", "a")
	m.must(os.Symlink("etc/hip/icd.d/a.yaml", m.root+"/link.yaml"))
	m.expect("a opencl level-zero", EnvAddFiles+"=@/link.yaml:@/etc/hip/icd.d", "XDG_DATA_DIRS=@/etc")
}

func TestNamesHideLaterManifests(t *testing.T) {
	m := newMachine(t)
	m.write("/d/a.yaml", "{")
	m.driver("/d/b.yaml", "a")
	m.driver("/d/c.yaml", "A")
	m.driver("/d/d.yaml", "opencl")
	entries := m.expect("!a a -A opencl -opencl level-zero", EnvAddFiles+"=@/d")
	m.expectReason(entries[2], "hidden by @/d/b.yaml, which has the same name")
	m.expect("!a a -A -opencl -opencl -level-zero", EnvAddFiles+"=@/d", EnvSelect+"=a")
}

func TestSelectAndDisable(t *testing.T) {
	m := newMachine(t)
	m.driver("/etc/hip/icd.d/pocl.yaml", "PoCL")
	m.expectReason(m.expect("PoCL -opencl -level-zero", EnvSelect+"=pocl")[1], "not selected by HIPICD_DRIVERS_SELECT=pocl")
	m.expectReason(m.expect("-PoCL -opencl level-zero", EnvDisable+"=*CL")[0], "disabled by HIPICD_DRIVERS_DISABLE=*CL")
	m.expect("PoCL -opencl level-zero", EnvSelect+"=p?cl, level*,", EnvDisable+"=*")
	m.expect("-PoCL -opencl -level-zero", EnvSelect+"=poc")
	warnings := m.expect("-PoCL -opencl -level-zero", EnvSelect+"=[")[0].Warnings
	if !slices.Equal(warnings, []string{`HIPICD_DRIVERS_SELECT: "[" matches nothing: syntax error in pattern`}) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestLibraryPaths(t *testing.T) {
	m := newMachine(t)
	m.write("/prefix/icd.d/m.yaml", "")
	m.must(os.Symlink("prefix/icd.d", m.root+"/link"))
	for written, want := range map[string]string{
		"libx.so":        "libx.so",
		"/opt/libx.so":   "/opt/libx.so",
		"./libx.so":      m.root + "/prefix/icd.d/libx.so",
		"../lib/libx.so": m.root + "/prefix/lib/libx.so",
	} {
		m.write("/prefix/icd.d/m.yaml", edit(cleanYAML, "/opt/libpocl.so.2", written))
		if got := m.expect("pocl", EnvFiles+"=@/link")[0].Library; got != want {
			t.Errorf("%s became %s, want %s", written, got, want)
		}
	}
}

func TestLibraryInTheHomeFolder(t *testing.T) {
	m := newMachine(t)
	m.write("/d/m.yaml", edit(cleanYAML, "/opt/", "~/lib/"))
	m.write("/layers/m.yaml", edit(cleanLayer, "/opt/", "~/"))
	for _, home := range []string{"HOME=@/home", "HOME=@/home/"} {
		if got := m.expect("pocl", EnvFiles+"=@/d", home)[0].Library; got != m.root+"/home/lib/libpocl.so.2" {
			t.Errorf("the driver's library is %s", got)
		}
		if got := DiscoverLayers(m.getenv(EnvAddLayerFiles+"=@/layers", home), "")[0].Library; got != m.root+"/home/libbudget.so" {
			t.Errorf("the layer's library is %s", got)
		}
	}
	for _, home := range []string{"HOME=", "HOME=relative"} {
		m.expectReason(m.expect("!m", EnvFiles+"=@/d", home)[0], "@/d/m.yaml: library_path starts with ~/, but HOME is not an absolute path")
	}
	m.write("/d/~/lib/libpocl.so.2", "")
	if got := m.expect("pocl", EnvFiles+"=@/d", "HOME=@/home")[0].Library; got != m.root+"/d/~/lib/libpocl.so.2" {
		t.Errorf("a library that lies beside the manifest became %s", got)
	}
}

func TestMisnamedFiles(t *testing.T) {
	m := newMachine(t)
	for _, name := range []string{"a.yaml", "b.yaml.txt", "c.JSON~", "named.yaml.txt", ".d.yaml.swp", "README", "libyaml.so", "e.yaml.d/e.yaml"} {
		m.driver("/d/"+name, name)
	}
	m.write("/lib/layer.d/f.yml.txt", cleanLayer)
	got := registry.Misnamed(m.getenv(EnvFiles+"=@/d:@/d:@/d/named.yaml.txt"), m.root+"/lib")
	if want := []string{m.root + "/d/b.yaml.txt", m.root + "/d/c.JSON~", m.root + "/lib/layer.d/f.yml.txt"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOddFilesAreRefused(t *testing.T) {
	m := newMachine(t)
	padded := cleanYAML + strings.Repeat("#", maxFileSize-len(cleanYAML))
	m.write("/d/big.yaml", padded+"#")
	m.must(os.Symlink("nowhere", m.root+"/d/dangling.yaml"))
	m.must(syscall.Mkfifo(m.root+"/d/fifo.yaml", 0o644))
	m.write("/d/largest.yaml", padded)
	entries := m.expect("!big !dangling !fifo pocl", EnvFiles+"=@/d")
	m.expectReason(entries[0], "@/d/big.yaml: larger than 1 MiB, the limit for a manifest")
	m.expectReason(entries[1], "@/d/dangling.yaml: no such file or directory")
	m.expectReason(entries[2], "@/d/fifo.yaml: not a regular file")
}
