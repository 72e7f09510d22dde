package cache

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"hipicd/internal/log"
	"hipicd/internal/version"
)

// The environment variables that set the cache up.
const (
	EnvFolder = "HIPICD_CACHE_DIR"
	EnvSize   = "HIPICD_CACHE_MIB"
)

const (
	defaultMiB = 512
	lockWait   = time.Minute
)

// Default returns the cache that the environment asks for.
var Default = sync.OnceValue(func() *Cache { return configure(os.Getenv, buildID()) })

func configure(getenv func(string) string, buildID string) *Cache {
	folder, limit := chooseFolder(getenv), chooseLimit(getenv)
	switch {
	case limit == 0:
		log.Infof("cache: off, because %s is 0", EnvSize)
	case folder == "":
		log.Infof("cache: off, because none of %s, XDG_CACHE_HOME and HOME names a folder", EnvFolder)
	case buildID == "":
		log.Warnf("cache: off, because this library was linked without --build-id")
	default:
		return &Cache{folder: folder, limit: limit, lockWait: lockWait, build: version.Number + " " + buildID}
	}
	return &Cache{}
}

func chooseFolder(getenv func(string) string) string {
	if folder := getenv(EnvFolder); folder != "" {
		absolute, _ := filepath.Abs(folder) // empty if the working directory is gone
		return absolute
	}
	if base := getenv("XDG_CACHE_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "hipicd")
	}
	if home := getenv("HOME"); filepath.IsAbs(home) {
		return filepath.Join(home, ".cache/hipicd")
	}
	return ""
}

func chooseLimit(getenv func(string) string) int64 {
	setting := getenv(EnvSize)
	if mib, err := strconv.ParseUint(setting, 10, 32); err == nil {
		return int64(mib) << 20
	} else if setting != "" {
		log.Warnf("%s=%s is no number of MiB; using %d", EnvSize, setting, defaultMiB)
	}
	return defaultMiB << 20
}
