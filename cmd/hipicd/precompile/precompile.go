// Package precompile fills a folder with all that a driver could ask of clang for some device code.
package precompile

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"hipicd/cmd/hipicd/inspect"
	"hipicd/drivers/core/module"
	"hipicd/internal/mangled"
	"hipicd/kernel"
	"hipicd/kernel/cache"
)

// Options say what to make, and where.
type Options struct {
	Target     Target
	StackLimit uint64 // the greatest value of hipLimitStackSize to serve
	Clang      string
	Folder     cache.Folder
	// Others are folders from which an entry is copied rather than compiled again.
	Others cache.Precompiled
}

// Report says what has been done.
type Report struct {
	Kernels          int // that can run
	Compiled, Reused int // entries
	// Unusable names the kernels and code objects that would not run with clang either, and Failed the kernels that
	// the folder lacks all the same. Both give the causes.
	Unusable, Failed []string
}

// task is a job, with the kernel that it is for.
type task struct {
	cache.Job
	kernel string
}

type run struct {
	Options
	tasks chan task
	seen  sync.Map // the digests of modules and the names of jobs

	mu sync.Mutex
	Report
}

// Run uses every core. It goes on after a kernel has failed.
func Run(o Options, codes []inspect.Code) (Report, error) {
	if err := o.Folder.Prepare(o.Target.Name); err != nil {
		return Report{}, err
	}
	cores := runtime.GOMAXPROCS(0)
	r := &run{Options: o, tasks: make(chan task, cores)}
	// The kernels of one module are lowered in turn, since the compilers keep only the latest.
	modules := make(chan inspect.Code)
	var lowering, compiling sync.WaitGroup
	for range cores {
		lowering.Go(func() {
			for code := range modules {
				r.lowerModule(code)
			}
		})
		compiling.Go(func() {
			for t := range r.tasks {
				if err := r.store(t.Job); err != nil {
					r.note(&r.Failed, t.kernel, err)
				}
			}
		})
	}
	for _, code := range codes {
		modules <- code
	}
	close(modules)
	lowering.Wait()
	close(r.tasks)
	compiling.Wait()
	for _, list := range []*[]string{&r.Unusable, &r.Failed} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return r.Report, nil
}

func (r *run) isNew(name string) bool {
	_, seen := r.seen.LoadOrStore(name, true)
	return !seen
}

func (r *run) note(list *[]string, what string, cause error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	*list = append(*list, fmt.Sprintf("%s: %v", what, cause))
}

func (r *run) count(counter *int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	*counter++
}

func (r *run) lowerModule(code inspect.Code) {
	opened, err := kernel.Open(code.Image)
	if err == nil && !r.isNew(string(opened.Digest())) {
		return
	}
	var ahead *module.Ahead
	if err == nil {
		ahead, err = module.NewAhead(opened, r.Target.compiler, r.StackLimit)
	}
	if err != nil {
		r.note(&r.Unusable, code.File, err)
		return
	}
	for _, name := range ahead.Kernels {
		what := fmt.Sprintf("%s: kernel %s", code.File, mangled.Demangle(name))
		if err := r.lowerKernel(ahead, name, what); err != nil {
			r.note(&r.Unusable, what, err)
		}
	}
}

// lowerKernel returns the reason why some launches of the kernel cannot run, or all.
func (r *run) lowerKernel(ahead *module.Ahead, name, what string) error {
	versions, err := ahead.Versions(name)
	if err != nil {
		return err
	}
	var refused []module.Lowered
	for _, version := range versions {
		if version.Unsupported != "" {
			refused = append(refused, version)
			continue
		}
		jobs, err := r.Target.jobs(version)
		if err != nil {
			return err
		}
		for _, job := range jobs {
			if r.isNew(job.Name()) {
				r.tasks <- task{job, what}
			}
		}
	}
	if len(refused) < len(versions) {
		r.count(&r.Kernels)
	}
	if len(refused) == 0 {
		return nil
	}
	first := slices.MinFunc(refused, func(a, b module.Lowered) int { return a.StackAbove - b.StackAbove })
	if first.StackAbove > 0 {
		return fmt.Errorf("with a hipLimitStackSize above %d, %s", first.StackAbove, first.Unsupported)
	}
	return errors.New(first.Unsupported)
}

func (r *run) store(job cache.Job) (err error) {
	if _, err := r.Folder.Read(job); err == nil {
		r.count(&r.Reused)
		return nil
	}
	counter := &r.Reused
	output, found := r.Others.Find(job)
	if !found {
		counter = &r.Compiled
		output, err = job.Run(r.Clang)
	}
	if err == nil {
		err = r.Folder.Write(job, output)
	}
	if err == nil {
		r.count(counter)
	}
	return err
}
