package caller_test

import (
	"errors"
	"slices"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/caller"
	"hipicd/internal/process/entry"
)

func TestOnlyTheDynamicLoaderMayNotCompile(t *testing.T) {
	for site, want := range map[entry.CallSite]error{entry.UnknownSite: entry.ErrNeedCallSite, entry.LoaderSite: hip.ErrorNotSupported, entry.OrdinarySite: nil, entry.ExitSite: nil} {
		if err := (caller.Caller{Site: site}).MayCompile(); !errors.Is(err, want) {
			t.Errorf("site %d gave %v, want %v", site, err, want)
		}
	}
}

func TestEveryABIHasItsErrors(t *testing.T) {
	for rocm := 5; rocm <= caller.LatestABI; rocm++ {
		if r := (caller.Caller{ABI: rocm}).Results(); slices.Contains([]hip.Error{r.EmptyGrid, r.BlockTooLarge, r.EmptyFile}, hip.Success) {
			t.Errorf("ROCm %d has %+v", rocm, r)
		}
	}
}
