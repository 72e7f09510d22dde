package rtc

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"hipicd/dispatch/hip"
	"hipicd/internal/clang"
	"hipicd/internal/dl"
	"hipicd/kernel/bundle"
)

// errDiagnosed is a failure that clang has explained in the log.
var errDiagnosed = errors.New("")

// job is a temporary folder, and the runs of clang that use it.
type job struct {
	tools  clang.Toolchain
	folder string
	files  int
	err    error // of the first write that failed
	log    *strings.Builder
}

// ownFolder returns the folder of the library that this code is in.
func ownFolder() string {
	folder, _ := filepath.Split(dl.FileAt(hip.Address(reflect.ValueOf(ownFolder).Pointer())))
	return folder
}

// newJob also returns the options without those that choose the route.
func newJob(log *strings.Builder, options []string) (*job, []string, error) {
	path, err := clang.Find()
	if err != nil {
		return nil, nil, fmt.Errorf("hipRTC needs clang: %w", err)
	}
	libraries := ownFolder()
	// A program that was built with an SDK finds this library there, and wants that SDK's headers and translator.
	if root, ok := clang.SDKOf(dl.Function(reflect.ValueOf(ownFolder).Pointer()).LoadedAs()); ok {
		libraries, options = filepath.Join(root, "lib"), append([]string{"--rocm-path=" + root}, options...)
	}
	tools, options, err := clang.NewToolchain(path, libraries, options)
	if err != nil {
		return nil, nil, err
	}
	parent, _ := filepath.Abs(os.TempDir())
	folder, err := os.MkdirTemp(parent, "hiprtc")
	return &job{tools: tools, folder: folder, log: log}, options, err
}

func (j *job) close() { os.RemoveAll(j.folder) }

func (j *job) newPath() string {
	j.files++
	return filepath.Join(j.folder, ".hiprtc"+strconv.Itoa(j.files))
}

// write returns the path of a new file. The next run reports a failure.
func (j *job) write(content []byte) string {
	path := j.newPath()
	j.err = cmp.Or(j.err, os.WriteFile(path, content, 0o600))
	return path
}

// run returns the file that clang makes. It must be a run for which clang starts no other program:
// clang inherits an ignored SIGCHLD, and then cannot wait for one.
func (j *job) run(args ...string) ([]byte, error) {
	if j.err != nil {
		return nil, j.err
	}
	path := j.newPath()
	command := clang.Tool(j.tools.Clang, append(args, "-o", path)...)
	messages, err := command.CombinedOutput()
	j.log.Write(messages)
	if command.Process == nil {
		return nil, fmt.Errorf("cannot start clang: %w", err)
	}
	// A program that ignores SIGCHLD, or reaps every child, leaves no status. But clang only
	// gives the file its name when all is well.
	if command.ProcessState == nil || command.ProcessState.Success() {
		made, readErr := os.ReadFile(path)
		if readErr == nil && len(made) > 0 {
			return made, nil
		}
		err = errors.New("no output")
	}
	if strings.Contains(string(messages), "error") {
		return nil, errDiagnosed
	}
	return nil, fmt.Errorf("%s: %w", j.tools.Clang, err)
}

// bitcode links LLVM's IR, as text or as bitcode, with other bitcode. It refuses IR that was made for another target.
func (j *job) bitcode(ir []byte, others ...[]byte) ([]byte, error) {
	args := clang.IRFlags("-emit-llvm-bc", j.write(ir))
	for _, other := range others {
		args = append(args, "-mlink-bitcode-file", j.write(other))
	}
	return j.run(args...)
}

// code links IR with bitcode, and returns an offload bundle.
func (j *job) code(ir []byte, others ...[]byte) ([]byte, error) {
	linked, err := j.bitcode(ir, others...)
	if err != nil {
		return nil, err
	}
	path := j.write(linked)
	if j.err != nil {
		return nil, j.err
	}
	spirv, warning, err := j.tools.ToSPIRV(path, j.folder)
	if err != nil {
		return nil, err
	}
	if warning != "" {
		fmt.Fprintln(j.log, "warning:", warning)
	}
	return bundle.Portable(spirv), nil
}
