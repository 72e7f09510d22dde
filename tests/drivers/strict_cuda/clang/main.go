// Command clang stands in for the compiler that HIPICD_CLANG names, so that the stand-in libcuda can run kernels. When it
// is asked for PTX, it also compiles for the host the LLVM IR that the optimiser made, and appends that code as a comment.
//
//	STRICT_CUDA_CLANG=path  the real compiler, which gets every other job as it is
//	STRICT_CUDA_CACHE=path  a folder that keeps the results, and must change whenever this program does
package main

import (
	"bytes"
	"crypto/sha256"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
)

// Without optimisation, the host's code has each call and access of the IR once, and takes little time to compile.
var hostFlags = []string{
	"-cc1", "-triple", "x86_64-unknown-linux-gnu", "-target-cpu", "x86-64-v3", "-O0", "-emit-obj", "-mrelocation-model", "pic",
	"-pic-level", "2", "-fstack-size-section", "-w", "-x", "ir", "-", "-o", "-",
}

// These flags print the IR after the optimiser's last pass, under a heading.
var dumpFlags = []string{"-mllvm", "-print-after=rel-lookup-table-converter"}

const dumpHeading = "; *** IR Dump After"

func main() {
	runtime.LockOSThread() // Pdeathsig follows the thread
	if err := run(os.Getenv("STRICT_CUDA_CLANG"), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "strict-cuda:", err)
		os.Exit(1)
	}
}

func run(clang string, args []string) error {
	if len(args) == 0 || args[0] != "-cc1" || !slices.Contains(args, "nvptx64-nvidia-cuda") {
		return syscall.Exec(clang, append([]string{clang}, args...), os.Environ())
	}
	ir, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	kept := filepath.Join(os.Getenv("STRICT_CUDA_CACHE"), fmt.Sprintf("%.16x.ptx", sha256.Sum256(fmt.Appendf(nil, "%q%s", args, ir))))
	ptx, err := os.ReadFile(kept)
	if err != nil {
		if ptx, err = compileBoth(clang, args, ir); err != nil {
			return err
		}
		// A test may have limited the size of files, and the next run then compiles again.
		partial := fmt.Sprint(kept, os.Getpid())
		if os.WriteFile(partial, ptx, 0o644) != nil || os.Rename(partial, kept) != nil {
			os.Remove(partial)
		}
	}
	_, err = os.Stdout.Write(ptx)
	return err
}

// compileBoth returns the PTX and the comment that image.cpp reads.
func compileBoth(clang string, args []string, ir []byte) ([]byte, error) {
	ptx, dump, err := compile(clang, slices.Concat(args, dumpFlags), ir)
	if err != nil {
		return nil, err
	}
	if slices.Contains(args, "-O3") {
		if !bytes.HasPrefix(dump, []byte(dumpHeading)) {
			return nil, fmt.Errorf("the optimiser has printed no IR: %s", dump)
		}
		ir = dump
	}
	host, err := forHost(string(ir))
	if err != nil {
		return nil, err
	}
	object, _, err := compile(clang, hostFlags, []byte(host.text))
	if err != nil {
		return nil, err
	}
	stack, err := sumOfFrames(object)
	return fmt.Appendf(ptx, "\n// strict-cuda: shared=%d stack=%d object=%x\n", host.staticShared, stack, object), err
}

func compile(clang string, args []string, ir []byte) (output, printed []byte, err error) {
	var stderr bytes.Buffer
	command := exec.Command(clang, args...)
	command.Stdin, command.Stderr = bytes.NewReader(ir), &stderr
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if output, err = command.Output(); err != nil {
		return nil, nil, fmt.Errorf("%w: %s", err, stderr.Bytes()[max(stderr.Len()-2000, 0):])
	}
	return output, stderr.Bytes(), nil
}

// sumOfFrames bounds the stack of code that has no recursion.
func sumOfFrames(object []byte) (sum uint64, err error) {
	file, err := elf.NewFile(bytes.NewReader(object))
	if err != nil {
		return 0, err
	}
	const addressSize, callOverhead = 8, 256
	for _, section := range file.Sections {
		if section.Name != ".stack_sizes" {
			continue
		}
		entries, err := section.Data()
		if err != nil {
			return 0, err
		}
		for len(entries) > addressSize {
			size, length := binary.Uvarint(entries[addressSize:])
			sum, entries = sum+size+callOverhead, entries[addressSize+length:]
		}
	}
	if sum == 0 {
		return 0, errors.New("the host's code does not list its stack frames")
	}
	return sum, nil
}
