package pool

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// withinQuotas lowers a number of threads to the CPU quotas of the process's cgroup and of those above it, rounded up.
// Go's own count will not do: it is never below 2, and looks at no cgroup above.
func withinQuotas(threads int, root fs.FS) int {
	read := func(folder, name string) string {
		text, _ := fs.ReadFile(root, path.Join(folder, name)) // what is not there sets no limit
		return strings.TrimSpace(string(text))
	}
	for line := range strings.Lines(read("proc/self", "cgroup")) {
		_, line, _ = strings.Cut(strings.TrimSpace(line), ":")
		controllers, group, _ := strings.Cut(line, ":")
		version1 := controllers != ""
		if version1 && !slices.Contains(strings.Split(controllers, ","), "cpu") {
			continue
		}
		// A container may see its own cgroup at the top, under a path that leads nowhere.
		for group, atTop := path.Clean("/"+group), false; !atTop; group, atTop = path.Dir(group), group == "/" {
			var limit string
			if folder := path.Join("sys/fs/cgroup/cpu", group); version1 {
				limit = read(folder, "cpu.cfs_quota_us") + " " + read(folder, "cpu.cfs_period_us")
			} else {
				limit = read(path.Join("sys/fs/cgroup", group), "cpu.max")
			}
			var quota, period int
			if _, err := fmt.Sscan(limit, &quota, &period); err == nil && quota > 0 && period > 0 {
				threads = min(threads, (quota-1)/period+1)
			}
		}
	}
	return threads
}
