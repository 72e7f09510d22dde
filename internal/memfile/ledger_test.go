package memfile

import (
	"errors"
	"os/exec"
	"testing"
)

func newLedger(t *testing.T) *Ledger {
	t.Helper()
	file, err := New("ledger")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	l, err := NewLedger(file)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Release)
	return l
}

func expect(t *testing.T, l *Ledger, e Entry, want bool, wantErr error) {
	t.Helper()
	if ended, err := l.Ended(e, 0); ended != want || !errors.Is(err, wantErr) {
		t.Fatalf("entry %d has ended: %t, %v; not %t, %v", e, ended, err, want, wantErr)
	}
}

func TestEntriesEndInAnyOrder(t *testing.T) {
	l := newLedger(t)
	expect(t, l, l.Latest(), true, nil)
	first, second := l.Begin(), l.Begin()
	l.End(second, true)
	expect(t, l, first, false, nil)
	expect(t, l, second, true, nil)
	l.End(first, false)
	expect(t, l, first, true, ErrFailed)
}

func TestAnAbandonedEntryHoldsUpNoLaterOne(t *testing.T) {
	gone := exec.CommandContext(t.Context(), "true")
	if err := gone.Run(); err != nil {
		t.Fatal(err)
	}
	l := newLedger(t)
	abandoned := l.Begin()
	l.lines[abandoned].process.Store(int32(gone.Process.Pid))
	expect(t, l, abandoned, true, ErrAbandoned)
	for range 2 * lines {
		e := l.Begin()
		expect(t, l, e, false, nil)
		l.End(e, true)
		expect(t, l, e, true, nil)
	}
}
