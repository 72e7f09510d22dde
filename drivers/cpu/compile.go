package cpu

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"fmt"
	"os"
	"strconv"
	"time"

	"hipicd/internal/clang"
	"hipicd/internal/log"
	"hipicd/internal/mangled"
	"hipicd/kernel/cache"
	emitcpu "hipicd/kernel/emit/cpu"
	"hipicd/kernel/emit/llvm"
)

// EnvCompileSeconds is the environment variable that says how long clang may take over a kernel.
const EnvCompileSeconds = "HIPICD_CPU_COMPILE_SECONDS"

// Unless that is set, clang gets leastCompileTime, and compileTimeForLine more for each line of IR.
const leastCompileTime, compileTimeForLine = 2 * time.Minute, 20 * time.Millisecond

// maxOptimisedLines is the most IR that clang optimises fully, which takes it about 20 seconds.
const maxOptimisedLines = 60_000

// chooseCompileLimit returns 0 for the default.
func chooseCompileLimit() (time.Duration, error) {
	setting := os.Getenv(EnvCompileSeconds)
	if setting == "" {
		return 0, nil
	}
	seconds, err := strconv.ParseUint(setting, 10, 32)
	if err != nil || seconds == 0 {
		return 0, fmt.Errorf("%s=%q is not a positive number of seconds", EnvCompileSeconds, setting)
	}
	return time.Duration(seconds) * time.Second, nil
}

// compiled is what the cache keeps of a variant.
type compiled struct {
	Object []byte
	Traits emitcpu.Traits
}

// compile goes through the cache. If clang fails, as from a bug or for lack of memory, it tries once more without
// optimisation. The cache does not keep that slower code.
func (k *kernel) compile(request emitcpu.Request) (made compiled, err error) {
	var job clang.ObjectJob
	payload, err := cache.Default().Bytes("kernel", k.hash[:], fmt.Sprint(k.compiler.Key(), request), func() ([]byte, error) {
		code, err := k.compiler.Generate(k.code, request)
		if err != nil {
			return nil, err
		}
		made.Traits, job = code.Traits, jobFor(code.IR, k.compiler.Level, k.compileLimit)
		if code.Stepping {
			job.Effort = clang.NoEffort
		}
		if made.Object, err = k.objectFor(job); err != nil {
			return nil, err
		}
		var payload bytes.Buffer
		err = gob.NewEncoder(&payload).Encode(made)
		return payload.Bytes(), err
	})
	switch {
	case err == nil:
		err = gob.NewDecoder(bytes.NewReader(payload)).Decode(&made)
	case job.IR == nil:
	case k.noClang != nil:
		return k.nearestPrecompiled(request)
	default:
		first := err
		job.Effort = clang.NoEffort
		if made.Object, err = clang.Object(k.clang, job); err == nil {
			log.Warnf("the kernel %s runs without optimisation, because the first try to compile it failed: %v", mangled.Demangle(k.entry), first)
		}
	}
	return made, err
}

func (d *Device) objectFor(job clang.ObjectJob) ([]byte, error) {
	if object, found := cache.DefaultPrecompiled().Find(precompiledJob(job)); found {
		return object, nil
	}
	if d.noClang != nil {
		return nil, d.noClang
	}
	return clang.Object(d.clang, job)
}

// jobFor takes a limit of 0 for the default.
func jobFor(ir []byte, level emitcpu.Level, limit time.Duration) clang.ObjectJob {
	lines := llvm.CodeLines(ir)
	job := clang.ObjectJob{
		IR: ir, Arch: level.String(),
		Limit: cmp.Or(limit, leastCompileTime+time.Duration(lines)*compileTimeForLine),
	}
	if lines > maxOptimisedLines {
		job.Effort = clang.LowEffort
	}
	return job
}
