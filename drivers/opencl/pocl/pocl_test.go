package pocl

import (
	"strings"
	"testing"
)

func TestCacheFolder(t *testing.T) {
	t.Chdir("/")
	for want, variables := range map[string]map[string]string{
		"/chosen":                    {"POCL_CACHE_DIR": "chosen/", "XDG_CACHE_HOME": "/xdg", "HOME": "/home"},
		"/xdg/pocl/kcache":           {"XDG_CACHE_HOME": "/xdg", "HOME": "/home", "POCL_KERNEL_CACHE": "1"},
		"/home/.cache/pocl/uncached": {"HOME": "/home", "POCL_KERNEL_CACHE": "0"},
		nowhere:                      {"HOME": strings.Repeat("/long", 1000)},
	} {
		if got := cacheFolder(func(name string) string { return variables[name] }); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
