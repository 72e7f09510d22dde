package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
)

// GetDriver is the remedy for a machine that has no driver.
const GetDriver = "install a driver: intel-opencl-icd or libze-intel-gpu1 for an Intel GPU, ROCm for an " +
	"AMD GPU, NVIDIA's own from release 515 on for its GPUs, or clang-22 and libsleef3 for the built-in cpu driver; name one that is not installed system-wide in a manifest " +
	"under ~/.config/hip/icd.d"

// remedies is tried in order. A text may use the pattern's groups.
var remedies = []struct {
	cause *regexp.Regexp
	text  string
}{
	{
		regexp.MustCompile(`\(Debian's ([\w-]+)\)`),
		"install $1, or its equivalent on this system",
	},
	{
		regexp.MustCompile("version `((?:GLIBCXX|CXXABI)_[^']*)' not found"),
		"the libstdc++ in use is too old for the driver: put a libstdc++.so.6 that has $1 in LD_PRELOAD, or beside the driver's library",
	},
	{
		regexp.MustCompile(`([^\s:]+): cannot open shared object file: Permission denied`),
		"make $1 readable by this user",
	},
	{
		regexp.MustCompile(`([^\s:]+): cannot open shared object file`),
		"install the package that has $1, add its folder to LD_LIBRARY_PATH, or correct library_path in the manifest",
	},
	{
		regexp.MustCompile(`no SPIR-V support|generic address space|neither USM nor SVM`),
		"this runtime cannot run HIP kernels, and NVIDIA's GPUs need the driver cuda instead; " + GetDriver,
	},
	{
		regexp.MustCompile(`NVIDIA's driver is too old|CUDA_ERROR_UNSUPPORTED_PTX_VERSION`),
		"install release 515 or newer of NVIDIA's driver",
	},
	{
		regexp.MustCompile(`it has compute capability`),
		"the driver cuda needs a Volta or a later GPU; hide this one with CUDA_VISIBLE_DEVICES",
	},
	{
		regexp.MustCompile(`CUDA_ERROR_SYSTEM_DRIVER_MISMATCH`),
		"libcuda.so.1 and NVIDIA's kernel module are of different releases: restart the machine if the driver has been updated",
	},
	{
		regexp.MustCompile(`CUDA_ERROR_JIT_COMPILER_NOT_FOUND`),
		"install libnvidia-ptxjitcompiler.so.1, which is a part of NVIDIA's driver",
	},
	{
		regexp.MustCompile(`CUDA_ERROR_DEVICE_UNAVAILABLE`),
		"the GPU's compute mode keeps this process out: end the process that has the GPU, or change the mode with nvidia-smi",
	},
	{
		regexp.MustCompile(`hidden by (\w+)=`),
		"unset $1 to use it",
	},
	{
		regexp.MustCompile(`hipErrorNoBinaryForGpu`),
		"the driver takes no portable code: build programs for its own architecture, or use ROCm 6.4 or newer",
	},
	{
		regexp.MustCompile(`registered more than once|inconsistency in registered CommandLine`),
		"two drivers share one LLVM and cannot be in one process: turn one off with HIPICD_DRIVERS_DISABLE",
	},
	{
		regexp.MustCompile(`is no (OpenCL library|Level Zero loader|CUDA driver)`),
		"correct backend or library_path in the manifest",
	},
}

// Remedy says what to do about a driver's or a device's failure.
func Remedy(failure string) string {
	for _, r := range remedies {
		if match := r.cause.FindStringSubmatchIndex(failure); match != nil {
			return string(r.cause.ExpandString(nil, r.text, failure, match))
		}
	}
	return "update or reinstall the driver, or turn it off with HIPICD_DRIVERS_DISABLE; HIPICD_LOG=debug shows more"
}

// Finding is something wrong, and what to do about it.
type Finding struct{ Problem, Remedy string }

// ClosedNodes returns a finding for each GPU's node under the folder dev that this user cannot open.
// A driver then reports no device, and gives no reason.
func ClosedNodes(dev string) (findings []Finding) {
	nodes, _ := filepath.Glob(filepath.Join(dev, "dri/renderD*")) // the pattern is well-formed
	for _, node := range append(nodes, filepath.Join(dev, "kfd"), filepath.Join(dev, "nvidiactl")) {
		file, err := os.OpenFile(node, os.O_RDWR, 0)
		if err == nil {
			file.Close()
		} else if errors.Is(err, fs.ErrPermission) {
			findings = append(findings, Finding{"no permission to open " + node, accessRemedy(node, err)})
		}
	}
	return findings
}

func accessRemedy(node string, cause error) string {
	info, err := os.Stat(node)
	if err != nil || errors.Is(cause, syscall.EPERM) {
		return "the container or batch job was not given the device: ask for it, as with docker run --device " + node
	}
	const groupMayUse = 0o060
	if info.Mode()&groupMayUse != groupMayUse {
		return "have an administrator give a group access to it, with a udev rule such as MODE=\"0660\", GROUP=\"render\""
	}
	name := strconv.Itoa(int(info.Sys().(*syscall.Stat_t).Gid))
	if group, err := user.LookupGroupId(name); err == nil {
		name = group.Name
	}
	return fmt.Sprintf("join the group %s (sudo usermod -aG %[1]s $USER), and log in again", name)
}
