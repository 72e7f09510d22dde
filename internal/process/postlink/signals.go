package main

import (
	"debug/elf"
	"encoding/binary"
	"syscall"
)

// leaveSIGCHLDBlocked keeps Go's threads from unblocking SIGCHLD, which they would then take away from a program
// that reads it with signalfd or sigwait. Go has no setting for that, so this clears the flag in its table of
// signals. If a Go release has another table it changes nothing, and a test of the process's signals fails.
func leaveSIGCHLDBlocked(image []byte, file *elf.File, named map[string]elf.Symbol) {
	const entrySize, notify, unblock, ignore = 24, 1 << 0, 1 << 7, 1 << 8
	table := named["runtime.sigtable"]
	if table.Size != 65*entrySize {
		return
	}
	flags := bytesOf(image, file, table)[int(syscall.SIGCHLD)*entrySize:]
	if binary.LittleEndian.Uint32(flags) == notify|unblock|ignore {
		binary.LittleEndian.PutUint32(flags, notify|ignore)
	}
}
