package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// leastCharge is the size that a smaller file counts as. It bounds the number of files, and so
// the time that evict takes.
const leastCharge = 64 << 10

// ours matches entries, and what a killed process leaves of one. The folder may hold other files.
var ours = regexp.MustCompile(`^[0-9a-f]{64}(\.lock|\.new[0-9]+)?$`)

// evict removes the files that were used longest ago, until the rest fit the limit.
func (c *Cache) evict() {
	listing, _ := os.ReadDir(c.folder) // what cannot be listed cannot be removed
	var files []fs.FileInfo
	for _, entry := range listing {
		if !ours.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var used int64
	for _, file := range files {
		if file.Size() > 0 { // a lock takes no room
			used += max(file.Size(), leastCharge)
		}
		if used > c.limit {
			os.Remove(filepath.Join(c.folder, file.Name()))
		}
	}
}
