package rtc

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"hipicd/internal/clang"
)

//go:embed prelude.hip
var prelude string

// source is what a program is made from.
type source struct {
	name, text  string
	headers     []header
	expressions []string
}

type header struct{ name, text string }

// output is a compiled source. It has code, or with -fgpu-rdc bitcode.
type output struct {
	code, bitcode []byte
	names         [][]byte // for each expression
}

func (o *output) compiled() bool { return o.code != nil || o.bitcode != nil }

// headerFolder is where clang sees the caller's headers. It exists only in clang's view of the disk.
const headerFolder = "/hiprtc"

// ownHeaders is where it sees hipicd's.
const ownHeaders = "/hiprtc-system"

func (s *source) compile(options []string, log *strings.Builder) (out output, err error) {
	if options, err = translate(options); err != nil {
		return out, err
	}
	job, options, err := newJob(log, options)
	if err != nil {
		return out, err
	}
	defer job.close()
	ir, err := s.toIR(job, options)
	if err != nil {
		return out, err
	}
	out.names, ir = takeNames(ir, len(s.expressions))
	if slices.Contains(options, "-fgpu-rdc") {
		out.bitcode, err = job.bitcode(ir)
	} else {
		out.code, err = job.code(ir)
	}
	return out, err
}

func (s *source) toIR(job *job, options []string) ([]byte, error) {
	main := job.write([]byte("#line 1 " + quote(s.name) + "\n" + s.text + markers(s.expressions)))
	// Left to itself clang puts the temporary paths into the unit's id, the debugging information and
	// the code, and the cache would never know a source again.
	unit := fmt.Sprintf("-cuid=%x", sha256.Sum256(fmt.Appendf(nil, "%q %q", *s, options)))
	args := slices.Concat(
		clang.DeviceFlags(),
		[]string{"-Qunused-arguments", unit, "-Xclang", "-fembed-bitcode=off", "-fno-crash-diagnostics"},
		[]string{"-fdebug-prefix-map=" + job.folder + "=" + headerFolder},
		[]string{"-ivfsoverlay", s.overlay(job), "-I", headerFolder, "-isystem", ownHeaders},
		clang.KeepFromDevice(options),
		clang.LastFlags(options),
		[]string{"--cuda-device-only", "--no-gpu-bundle-output", "-S", "-emit-llvm", "-x", "hip", main},
	)
	ir, err := job.run(slices.Concat([]string{"-D__HIPCC_RTC__", "-include", job.write([]byte(prelude))}, args)...)
	if errors.Is(err, errDiagnosed) && s.failedInInstalledHeader(job.log.String()) {
		// The prelude declares names of the C++ library, so a source that includes that needs HIP's ordinary headers.
		job.log.Reset()
		return job.run(slices.Concat([]string{"-include", "hip/hip_runtime.h"}, args)...)
	}
	return ir, err
}

var errorPlace = regexp.MustCompile(`(?m)^(/.*?):\d+:\d+: error: `)

func (s *source) failedInInstalledHeader(log string) bool {
	return slices.ContainsFunc(errorPlace.FindAllStringSubmatch(log, -1), func(place []string) bool {
		return place[1] != s.name && !strings.HasPrefix(place[1], headerFolder+"/")
	})
}

// overlay writes the headers under numbers, and returns a file that tells clang their names. So
// no name of the caller's becomes a path on the disk.
func (s *source) overlay(job *job) string {
	type file struct {
		Type     string `json:"type"`
		Name     string `json:"name"`
		Contents string `json:"external-contents"`
	}
	files := []file{
		{"file", headerFolder + "/.exists", job.write(nil)}, // for names that start with ".."
		{"file", path.Join(ownHeaders, clang.HalfHeaderName), job.write(clang.HalfHeader)},
	}
	for _, h := range s.headers {
		name := h.name
		if !path.IsAbs(name) {
			name = path.Join(headerFolder, name)
		}
		files = append(files, file{"file", name, job.write([]byte(h.text))})
	}
	roots, _ := json.Marshal(files) // strings cannot fail
	return job.write(fmt.Appendf(nil, `{"version": 0, "use-external-names": false, "roots": %s}`, roots))
}
