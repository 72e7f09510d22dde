package tests

import (
	"testing"

	"hipicd/tests/harness"
)

func TestUnusualLaunches(t *testing.T) {
	t.Parallel()
	harness.Passes(t, "launches.hip")
}

func TestBurstsOfLaunches(t *testing.T) {
	t.Parallel()
	harness.Passes(t, "bursts.hip")
}
