package cuda

import (
	"time"

	"hipicd/internal/clang"
	"hipicd/kernel/cache"
)

const compileLimit = 10 * time.Minute

// PrecompiledTarget is the cache.Job.Target of PTX.
const PrecompiledTarget = "cuda"

// Job returns what the driver would ask of clang for the Code of a kernel.
func Job(ir []byte) cache.Job {
	return cache.Job{
		Target: PrecompiledTarget, Flags: clang.PTXFlags, IR: ir,
		Run: func(path string) ([]byte, error) { return clang.PTX(path, ir, compileLimit) },
	}
}

// compilePTX turns the Code of a kernel into PTX, unless that has been precompiled or is in the cache.
func compilePTX(ir []byte) ([]byte, error) {
	job, precompiled := Job(ir), cache.DefaultPrecompiled()
	if ptx, found := precompiled.Find(job); found {
		return ptx, nil
	}
	return cache.Default().Bytes("PTX", ir, "", func() ([]byte, error) {
		path, err := clang.Find()
		if err != nil {
			return nil, precompiled.Missing("--target cuda", err)
		}
		return job.Run(path)
	})
}
