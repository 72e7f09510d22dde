package precompile

import (
	"hipicd/drivers/core/module"
	"hipicd/drivers/cpu"
	"hipicd/drivers/cuda"
	"hipicd/kernel/abi"
	"hipicd/kernel/cache"
	emitcpu "hipicd/kernel/emit/cpu"
	"hipicd/kernel/emit/ptx"
)

// Target is a driver that compiles kernels with clang.
type Target struct {
	Name     string // as in cache.Job
	compiler abi.Compiler
	// jobs gives all that the driver could ask of clang for one version of a kernel.
	jobs func(module.Lowered) ([]cache.Job, error)
}

// CUDA is every GPU of the cuda driver.
func CUDA() Target {
	return Target{cuda.PrecompiledTarget, ptx.NewCompiler(), func(k module.Lowered) ([]cache.Job, error) {
		return []cache.Job{cuda.Job(k.Code)}, nil
	}}
}

// CPU is the cpu driver on processors of a level or above. With general, each kernel gets only the code that serves every shape of block.
func CPU(level emitcpu.Level, general bool) Target {
	compiler := emitcpu.Compiler{Level: level}
	return Target{cpu.PrecompiledTarget(level), compiler, func(k module.Lowered) (jobs []cache.Job, err error) {
		for shape := range emitcpu.Shape(emitcpu.Shapes) {
			if general && shape != emitcpu.AnyShape {
				continue
			}
			job, err := cpu.Job(compiler, k.Code, k.Entry, k.DeviceArgs, shape)
			if err != nil {
				return nil, err
			}
			jobs = append(jobs, job)
		}
		return jobs, nil
	}}
}
