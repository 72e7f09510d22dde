package cache

import (
	"crypto/sha256"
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

// charge follows the writing of an entry. Listing the folder after each would take quadratic time, so
// a process does that after its first, and then whenever it has filled the room that it made.
func (c *Cache) charge(payload int) {
	const share = 64
	if c.room.Add(-max(int64(payload+sha256.Size), leastCharge)) < 0 {
		room := c.limit / share / leastCharge * leastCharge
		c.room.Store(room)
		c.evict(c.limit - room)
	}
}

// evict removes the files that were used longest ago, until the rest fit a limit.
func (c *Cache) evict(limit int64) {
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
		if used > limit {
			os.Remove(filepath.Join(c.folder, file.Name()))
		}
	}
}
