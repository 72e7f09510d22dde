// Package debian unpacks packages of any Debian suite into a folder. It runs an apt that has a state of its own, so it
// needs no root and leaves the machine's packages alone.
package debian

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strings"
)

// keyring holds the keys that sign Debian's archive. Those of Debian 12 also verify the newer suites.
const keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"

// settings outrank the machine's, of which the proxy and the credentials still apply. The hooks of an update, and those
// of other indexes, would write to the system's folders.
const settings = `#clear APT::Update;
#clear APT::Default-Release;
#clear APT::Architectures;
#clear Acquire::IndexTargets::deb::DEP-11;
#clear Acquire::IndexTargets::deb::Contents-deb;
#clear Acquire::IndexTargets::deb::CNF;
APT::Architecture "amd64";
APT::Update::Error-Mode "any";
APT::Get::AllowUnauthenticated "false";
Acquire::AllowInsecureRepositories "false";
Acquire::AllowWeakRepositories "false";
Acquire::Languages "none";
Acquire::GzipIndexes "false";
Dir::Cache::pkgcache "pkgcache.bin";
`

// Archive is a mirror of Debian.
type Archive struct {
	// Mirror is its address. If that is empty, it is the one that the machine uses.
	Mirror string
	// Scratch is the absolute path of a folder for apt's state, which the caller removes.
	Scratch string
	suites  map[string]*Suite
}

// Suite is the verified list of a suite's packages.
type Suite struct {
	name, state string
	options     []string
}

// Suite downloads a list, unless it has done so already.
func (a *Archive) Suite(ctx context.Context, name string) (*Suite, error) {
	if s := a.suites[name]; s != nil {
		return s, nil
	}
	if err := a.prepare(ctx); err != nil {
		return nil, err
	}
	state, err := os.MkdirTemp(a.Scratch, "apt")
	if err != nil {
		return nil, err
	}
	in := func(name string) string { return filepath.Join(state, name) }
	if err := errors.Join(
		os.MkdirAll(in("lists/partial"), 0o700), os.Mkdir(in("none"), 0o700),
		os.WriteFile(in("empty"), nil, 0o600), os.WriteFile(in("apt.conf"), []byte(settings), 0o600),
		os.WriteFile(in("sources.list"), fmt.Appendf(nil, "deb [signed-by=%s] %s %s main\n", keyring, a.Mirror, name), 0o600),
	); err != nil {
		return nil, err
	}
	s := &Suite{name: name, state: state, options: []string{"-qq", "-c", in("apt.conf")}}
	for option, file := range map[string]string{
		"Etc::SourceList": "sources.list", "Etc::SourceParts": "none", "Etc::Preferences": "empty", "Etc::PreferencesParts": "none",
		"State::Lists": "lists", "State::status": "empty", "Cache": ".",
	} {
		s.options = append(s.options, "-o", "Dir::"+option+"="+in(file))
	}
	if self, err := user.Current(); err == nil { // apt's own user cannot write here, and only root can become it
		s.options = append(s.options, "-o", "APT::Sandbox::User="+self.Username)
	}
	if _, err := s.apt(ctx, state, "apt-get", "update"); err != nil {
		return nil, fmt.Errorf("cannot get a signed list of Debian %s's packages: %w", name, err)
	}
	a.suites[name] = s
	return s, nil
}

func (a *Archive) prepare(ctx context.Context) (err error) {
	if a.suites != nil {
		return nil
	}
	if _, err := exec.LookPath("apt-get"); err != nil {
		return errors.New("this system has no apt-get")
	}
	if _, err := os.Stat(keyring); err != nil {
		return errors.New("the package debian-archive-keyring, whose keys verify Debian's packages, is not installed")
	}
	if a.Mirror == "" {
		if a.Mirror, err = findMirror(ctx); err != nil {
			return err
		}
	}
	a.suites = map[string]*Suite{}
	return nil
}

// Version returns the version of a package, or "" if the suite has none.
func (s *Suite) Version(ctx context.Context, name string) (string, error) {
	table, err := s.apt(ctx, s.state, "apt-cache", "madison", name)
	if columns := strings.Split(table, "|"); len(columns) > 1 { // the newest comes first
		return strings.TrimSpace(columns[1]), err
	}
	return "", err
}

// Unpack downloads packages, without their dependencies, and puts their files under a folder.
func (s *Suite) Unpack(ctx context.Context, folder string, packages ...string) error {
	downloads, err := os.MkdirTemp(s.state, "debs")
	if err != nil {
		return err
	}
	if _, err := s.apt(ctx, downloads, "apt-get", append([]string{"download"}, packages...)...); err != nil {
		return fmt.Errorf("cannot download from Debian %s: %w", s.name, err)
	}
	files, err := os.ReadDir(downloads)
	if err = cmp.Or(err, os.MkdirAll(folder, 0o777)); err != nil {
		return err
	}
	for _, file := range files {
		if _, err := output(ctx, "", "dpkg-deb", "-x", filepath.Join(downloads, file.Name()), folder); err != nil {
			return err
		}
	}
	return nil
}

func (s *Suite) apt(ctx context.Context, folder, tool string, args ...string) (string, error) {
	return output(ctx, folder, tool, slices.Concat(s.options, args)...)
}

// output returns what a tool prints. An error holds its messages.
func output(ctx context.Context, folder, tool string, args ...string) (string, error) {
	var messages bytes.Buffer
	command := exec.CommandContext(ctx, tool, args...)
	command.Dir, command.Stderr = folder, &messages
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %s", filepath.Base(tool), cmp.Or(strings.Join(strings.Fields(messages.String()), " "), err.Error()))
	}
	return string(printed), nil
}
