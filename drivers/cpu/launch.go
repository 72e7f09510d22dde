package cpu

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/fiber"
	"hipicd/drivers/device"
	"hipicd/internal/log"
	"hipicd/internal/mangled"
	"hipicd/kernel/abi"
	emitcpu "hipicd/kernel/emit/cpu"
)

const (
	// minShare is the least work for which waking another thread pays.
	minShare = 25 * time.Microsecond
	// minChunk is the least work that a thread claims at once.
	minChunk = 5 * time.Microsecond
	// recursionBytes is the stack of a warp whose kernel recurses.
	recursionBytes = 256 << 20
)

// launch is one run of a kernel. Its threads claim its blocks in order.
type launch struct {
	*kernel
	*variant
	job      fiber.Job
	progress fiber.Progress
	grid     [3]uint32
	block    [3]uint32

	blocks, warps  uint64        // in the grid, and in a block
	threads, chunk uint64        // how many work on it, and the fewest blocks that one claims
	next, ended    atomic.Uint64 // how many blocks have been claimed, and run
	helpers        sync.WaitGroup
}

func (q *queue) Launch(k device.Kernel, given *device.Launch) error {
	l := &launch{kernel: k.(*kernel), grid: given.Grid, block: given.Block} //nolint:forcetypeassert // Module.Kernel made it
	var err error
	if l.variant, err = l.variantFor(emitcpu.ShapeOf(given.Block)); err != nil {
		return err
	}
	head := emitcpu.NewLaunch(given.Grid, given.Block)
	area := uint64(given.Grid[0]) * uint64(given.Grid[1])
	l.blocks, l.warps = area*uint64(given.Grid[2]), uint64(head.Threads+abi.WarpSize-1)/abi.WarpSize
	if l.blocks/area != uint64(given.Grid[2]) || l.SharedBytes+int(given.Shared) > fiber.SharedBytes {
		return device.ErrTooLarge
	}
	l.job = fiber.Job{Code: l.Entry, Fibers: 1, StackBytes: l.FrameBytes, Blocks: l.blocks, Progress: &l.progress, Stopped: &q.stopped}
	l.job.Launch = make([]byte, int(unsafe.Sizeof(head))+len(given.Values))
	*(*emitcpu.Launch)(unsafe.Pointer(&l.job.Launch[0])) = head
	copy(l.job.Launch[unsafe.Sizeof(head):], given.Values)
	if l.Fibers {
		l.job.Fibers = int(l.warps)
	}
	if l.Recurses {
		l.job.StackBytes += recursionBytes
	}
	return q.add(l.run)
}

// run shares the blocks among as many threads as the kernel's last launch shows to be worth waking.
func (l *launch) run() {
	if l.isStopped() {
		return
	}
	l.threads, l.chunk = min(l.blocks, uint64(cores())), 1
	if blockTime := float64(l.warpTime.Load()) / 1000 * float64(l.warps); blockTime > 0 && !l.Waits {
		free := max(cores()-int(l.working.Load()), 1)
		l.threads = uint64(max(1, min(float64(l.threads), float64(free), blockTime*float64(l.blocks)/float64(minShare))))
		l.chunk = uint64(max(1, float64(minChunk)/blockTime))
	}
	for range l.threads - 1 {
		l.helpers.Go(func() { l.work(l.blocks) })
	}
	if l.Waits && l.blocks > l.threads {
		l.helpers.Go(l.addWorkers)
	}
	began := time.Now()
	if done := l.work(l.blocks); done > 0 {
		l.warpTime.Store(int64(float64(time.Since(began))*1000/float64(done*l.warps)) + 1)
	}
	l.helpers.Wait()
}

// addWorkers runs one more block, on a thread of its own, whenever all that have begun have waited for long and none has
// ended: it may be that block which they wait for. A loop that only looks like a wait thus gets threads in proportion to its length.
func (l *launch) addWorkers() {
	const pause, stallsEach = 200 * time.Microsecond, 8
	var ended uint64
	var stalls uint32
	for ; l.next.Load() < l.blocks && !l.stopped.Load(); time.Sleep(pause) {
		nowEnded, nowStalls := l.ended.Load(), atomic.LoadUint32(&l.progress.Stalls)
		running := l.next.Load() - nowEnded
		stuck := nowEnded == ended && uint64(nowStalls-stalls) >= stallsEach*running
		if stuck && running < emitcpu.MaxWaitingBlocks {
			l.helpers.Go(func() { l.work(1) })
		}
		if stuck || nowEnded != ended {
			ended, stalls = nowEnded, nowStalls
		}
	}
}

// claim takes a share of the blocks that are left, which shrinks so that the threads end together.
func (l *launch) claim() (first, count uint64) {
	for {
		first = l.next.Load()
		switch left := l.blocks - first; {
		case l.Waits:
			count = min(left, 1)
		case l.threads == 1:
			count = left
		default:
			count = min(left, max(l.chunk, left/(4*l.threads)))
		}
		if count == 0 || l.next.CompareAndSwap(first, first+count) {
			return first, count
		}
	}
}

// work runs blocks until none is left or it has done enough, and returns how many.
func (l *launch) work(enough uint64) (done uint64) {
	worker, err := fiber.Take(&l.job)
	if err != nil {
		l.fail(hip.ErrorLaunchOutOfResources, fmt.Sprintf("there is no memory for %d stacks of %d bytes", l.job.Fibers, l.job.StackBytes))
		return 0
	}
	defer worker.Release()
	l.working.Add(1)
	defer l.working.Add(-1)
	for done < enough && !l.stopped.Load() {
		first, count := l.claim()
		if count == 0 {
			break
		}
		if fault := worker.Run(&l.job, first, count); fault != nil {
			l.report(fault)
		}
		done += count
		l.ended.Add(count)
	}
	runtime.KeepAlive(l)
	return done
}

func (l *launch) report(f *fiber.Fault) {
	width, height := uint64(l.grid[0]), uint64(l.grid[1])
	where := fmt.Sprintf("in block [%d %d %d], among threads %d to %d", f.Block%width, f.Block/width%height, f.Block/width/height,
		f.Thread, min(f.Thread+abi.WarpSize, l.block[0]*l.block[1]*l.block[2])-1)
	if f.Overflow {
		l.fail(hip.ErrorLaunchFailure, fmt.Sprintf("%v %s", abi.FailureStackOverflow, where))
	} else {
		l.fail(hip.ErrorIllegalAddress, fmt.Sprintf("the bad address %#x was used %s", uint64(f.Address), where))
	}
}

// fail stops the device's kernels until it is reset.
func (l *launch) fail(code hip.Error, what string) {
	first := l.onFault(code)
	if l.stopped.Store(true); first {
		log.Errorf("%v: %s of %s", code, what, mangled.Demangle(l.entry))
	}
}
