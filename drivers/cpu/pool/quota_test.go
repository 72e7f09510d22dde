package pool

import (
	"testing"
	"testing/fstest"
)

func TestThreadsStayWithinQuotas(t *testing.T) {
	const own, top = "proc/self/cgroup", "sys/fs/cgroup/"
	for name, c := range map[string]struct {
		files map[string]string
		want  int
	}{
		"no cgroups":          {nil, 16},
		"no limit":            {map[string]string{own: "0::/a\n", top + "a/cpu.max": "max 100000\n"}, 16},
		"half a core":         {map[string]string{own: "0::/a\n", top + "a/cpu.max": "50000 100000\n"}, 1},
		"rounded up":          {map[string]string{own: "0::/a\n", top + "a/cpu.max": "250000 100000\n"}, 3},
		"more than the cores": {map[string]string{own: "0::/a\n", top + "a/cpu.max": "6400000 100000\n"}, 16},
		"a parent's":          {map[string]string{own: "0::/a/b:c\n", top + "a/b:c/cpu.max": "8 1\n", top + "a/cpu.max": "4 1\n"}, 4},
		"a sibling's":         {map[string]string{own: "0::/a\n", top + "b/cpu.max": "1 1\n"}, 16},
		"in a container":      {map[string]string{own: "0::/\n", top + "cpu.max": "200000 100000\n"}, 2},
		"version 1, in a container": {map[string]string{
			own:                                "3:cpuset:/other\n2:cpu,cpuacct:/docker/1f\n0::/\n",
			top + "cpu/cpu.cfs_quota_us":       "300000\n",
			top + "cpu/cpu.cfs_period_us":      "100000\n",
			top + "cpu/other/cpu.cfs_quota_us": "1\n", top + "cpu/other/cpu.cfs_period_us": "1\n",
		}, 3},
		"version 1, no limit": {map[string]string{
			own: "1:cpu:/\n", top + "cpu/cpu.cfs_quota_us": "-1\n", top + "cpu/cpu.cfs_period_us": "100000\n",
		}, 16},
	} {
		root := fstest.MapFS{}
		for path, text := range c.files {
			root[path] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := withinQuotas(16, root); got != c.want {
			t.Errorf("%s: %d threads, not %d", name, got, c.want)
		}
	}
}

func FuzzQuotas(f *testing.F) {
	f.Add("0::/a/../b\n1:cpu:", "9223372036854775807 1")
	f.Fuzz(func(t *testing.T, groups, limit string) {
		root := fstest.MapFS{"proc/self/cgroup": {Data: []byte(groups)}, "sys/fs/cgroup/cpu.max": {Data: []byte(limit)}}
		if got := withinQuotas(16, root); got < 1 || got > 16 {
			t.Errorf("%d threads", got)
		}
	})
}
