package sdk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"hipicd/internal/clang"
)

// workName is the folder in which the new SDK is put together. A run that is killed leaves it to the next.
const workName = ".hipicd-work"

// awkward holds the characters that PATH, a program's run path or CMake cannot carry.
const awkward = ":;,$\"\\\n"

// A folder is one that this process alone may fill. Its file clang.SDKStamp lists the files that hipicd has put there.
type folder struct {
	root    string
	lock    *os.File
	created bool
	listed  []string
}

// claim refuses a folder that holds anything of the user's.
func claim(path string) (*folder, error) {
	root, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(root); err == nil {
		root = resolved
	}
	if i := strings.IndexAny(root, awkward); i >= 0 {
		return nil, fmt.Errorf("build tools cannot use a path that holds %q, as %s does: choose another folder", root[i], root)
	}
	_, err = os.Lstat(root)
	f := &folder{root: root, created: errors.Is(err, fs.ErrNotExist)}
	if err := os.MkdirAll(root, 0o777); err != nil {
		return nil, err
	}
	if f.lock, err = os.Open(root); err != nil {
		return nil, err
	}
	_ = unix.Flock(int(f.lock.Fd()), unix.LOCK_EX) // a network file system may have no locks on folders
	if err := f.check(); err != nil {
		f.lock.Close()
		return nil, err
	}
	if err := cmp.Or(os.RemoveAll(f.scratch()), os.MkdirAll(f.staged(), 0o777)); err != nil {
		f.release()
		return nil, err
	}
	return f, nil
}

func (f *folder) scratch() string { return filepath.Join(f.root, workName) }
func (f *folder) staged() string  { return filepath.Join(f.scratch(), "sdk") }

func (f *folder) check() error {
	stamp, _ := os.ReadFile(filepath.Join(f.root, clang.SDKStamp)) // without it, every file is the user's
	f.listed = strings.Split(string(stamp), "\n")
	slices.Sort(f.listed)
	present, err := contents(f.root)
	for _, name := range present {
		if _, ours := slices.BinarySearch(f.listed, name); !ours {
			return fmt.Errorf("%s holds %s, which is no part of an SDK: move that away, or choose a new or empty folder", f.root, name)
		}
	}
	return err
}

// contents lists an SDK's files and folders. It does not enter a folder that is not an SDK, which may be huge.
func contents(root string) (names []string, err error) {
	_, unstamped := os.Stat(filepath.Join(root, clang.SDKStamp))
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if name != workName && name != clang.SDKStamp {
			names = append(names, name)
		}
		if entry.IsDir() && (name == workName || unstamped != nil) {
			return fs.SkipDir
		}
		return nil
	})
	return names, err
}

// commit puts the staged SDK in the old one's place. Meanwhile the stamp lists both, so that the next run can take over.
func (f *folder) commit() error {
	if err := tree(f.staged()).write(clang.SDKStamp, "", 0o666); err != nil {
		return err
	}
	staged, err := contents(f.staged())
	if err = cmp.Or(err, f.check()); err != nil {
		return err
	}
	if err := f.stamp(slices.Concat(f.listed, staged)); err != nil {
		return err
	}
	for _, name := range slices.Concat(f.listed, staged) {
		if filepath.IsLocal(name) && name != "." && name != workName && !strings.Contains(name, "/") {
			if err := os.RemoveAll(filepath.Join(f.root, name)); err != nil {
				return err
			}
		}
	}
	for _, name := range staged {
		if !strings.Contains(name, "/") {
			if err := os.Rename(filepath.Join(f.staged(), name), filepath.Join(f.root, name)); err != nil {
				return err
			}
		}
	}
	return f.stamp(staged)
}

func (f *folder) stamp(names []string) error {
	next := filepath.Join(f.scratch(), "stamp")
	if err := os.WriteFile(next, []byte(strings.Join(names, "\n")+"\n"), 0o666); err != nil {
		return err
	}
	return os.Rename(next, filepath.Join(f.root, clang.SDKStamp))
}

func (f *folder) release() {
	os.RemoveAll(f.scratch())
	if f.created {
		os.Remove(f.root) // which fails once it holds an SDK
	}
	f.lock.Close()
}
