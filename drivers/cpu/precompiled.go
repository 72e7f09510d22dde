package cpu

import (
	"slices"

	"hipicd/drivers/device"
	"hipicd/internal/clang"
	"hipicd/kernel/cache"
	emitcpu "hipicd/kernel/emit/cpu"
)

// Levels lists the levels for which the driver makes code, from the highest down.
var Levels = []emitcpu.Level{emitcpu.AVX512, emitcpu.AVX2, emitcpu.Baseline}

// PrecompiledTarget returns the cache.Job.Target of a level's code.
func PrecompiledTarget(level emitcpu.Level) string { return level.String() }

func precompiledJob(job clang.ObjectJob) cache.Job {
	return cache.Job{Target: job.Arch, Flags: job.Flags(), IR: job.IR, Run: func(path string) ([]byte, error) { return clang.Object(path, job) }}
}

// Job returns what the driver would ask of clang, to launch an entry point of a program's Code in a class of blocks.
func Job(compiler emitcpu.Compiler, code []byte, entry string, args []device.Arg, shape emitcpu.Shape) (cache.Job, error) {
	limit, err := chooseCompileLimit()
	if err != nil {
		return cache.Job{}, err
	}
	made, err := compiler.Generate(code, emitcpu.Request{Entry: entry, Shape: shape, Offsets: offsetsOf(args)})
	if err != nil {
		return cache.Job{}, err
	}
	return precompiledJob(jobFor(made.IR, compiler.Level, limit)), nil
}

// precompiledLevels returns the levels up to a processor's own for which anything has been precompiled, from the highest down.
func precompiledLevels(own emitcpu.Level) []emitcpu.Level {
	return slices.DeleteFunc(slices.Clone(Levels), func(level emitcpu.Level) bool {
		return level > own || !cache.DefaultPrecompiled().Serves(PrecompiledTarget(level))
	})
}

// nearestPrecompiled is for a machine without clang, where the code that a request asks for has not been precompiled. Code for
// a lower level, or for any shape, does the same more slowly. The cache does not keep it, so that it never hides the faster.
func (k *kernel) nearestPrecompiled(request emitcpu.Request) (compiled, error) {
	for _, level := range precompiledLevels(k.compiler.Level) {
		for _, shape := range slices.Compact([]emitcpu.Shape{request.Shape, emitcpu.AnyShape}) {
			if level == k.compiler.Level && shape == request.Shape {
				continue
			}
			nearer := request
			nearer.Shape = shape
			code, err := emitcpu.Compiler{Level: level, Checks: k.compiler.Checks}.Generate(k.code, nearer)
			if err != nil {
				return compiled{}, err
			}
			if object, found := cache.DefaultPrecompiled().Find(precompiledJob(jobFor(code.IR, level, 0))); found {
				return compiled{object, code.Traits}, nil
			}
		}
	}
	return compiled{}, cache.DefaultPrecompiled().Missing("--target cpu --arch "+k.compiler.Level.String(), k.noClang)
}
