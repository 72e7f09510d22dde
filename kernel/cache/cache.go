// Package cache keeps lowered programs and compiled code on disk, from one process to the next.
// Whatever goes wrong with it costs time and nothing else.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync/atomic"
	"time"

	"hipicd/internal/log"
)

// Cache is a folder of entries. Its zero value keeps nothing. It is safe for concurrent use.
type Cache struct {
	folder   string
	limit    int64         // in bytes
	lockWait time.Duration // for another process that is making an entry
	build    string        // names the code that makes the entries
	room     atomic.Int64  // what may be written before the folder must be trimmed again
}

// key is the hash of everything that an entry depends on.
type key [sha256.Size]byte

func (k key) String() string { return hex.EncodeToString(k[:]) }

func (c *Cache) key(content []byte, circumstances ...string) key {
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %x", c.build, circumstances, sha256.Sum256(content)))
}

// recipe says how to make a value, and how to turn it into an entry and back.
type recipe[T any] struct {
	what   string // for the log
	key    key
	make   func() (T, error)
	encode func(T) ([]byte, error)
	decode func([]byte) (T, error)
}

// obtain returns the value from its entry, or else makes and stores it. Only make's errors reach the caller.
func obtain[T any](c *Cache, r recipe[T]) (T, error) {
	if c.folder == "" {
		return r.make()
	}
	path := filepath.Join(c.folder, r.key.String())
	value, err := r.recall(path, c.limit)
	if err == nil {
		return value, nil
	}
	defer c.lock(path)()
	if value, err = r.recall(path, c.limit); err == nil {
		return value, nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		log.Infof("cache: cannot use the %s %s: %v", r.what, r.key, err)
	}
	if value, err = r.make(); err != nil {
		return value, err
	}
	if err := r.keep(c, path, value); err != nil {
		log.Infof("cache: cannot keep the %s: %v", r.what, err)
	} else {
		log.Infof("cache: stored the %s %s", r.what, r.key)
	}
	return value, nil
}

func (r recipe[T]) recall(path string, limit int64) (value T, err error) {
	payload, err := readEntry(path, r.key, limit)
	if err == nil {
		value, err = r.decode(payload)
	}
	if err == nil {
		log.Infof("cache: found the %s %s", r.what, r.key)
	}
	return value, err
}

func (r recipe[T]) keep(c *Cache, path string, value T) error {
	payload, err := r.encode(value)
	if err != nil {
		return err
	}
	if err := writeEntry(path, r.key, payload, c.limit); err != nil {
		return err
	}
	c.charge(len(payload))
	return nil
}
