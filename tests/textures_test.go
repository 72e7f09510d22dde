package tests

import (
	"testing"

	"hipicd/tests/harness"
)

// One process runs every check, since building the kernels takes most of the time.
func TestTextures(t *testing.T) { harness.Passes(t, "textures.hip") }
