package debian

import (
	"cmp"
	"context"
	_ "embed" // for the launcher
	"fmt"
	"os"
	"path/filepath"
)

//go:embed start-translator.sh
var launcher []byte

// UnpackTranslator makes `folder`/bin/llvm-spirv-`release`, for a major version of LLVM. Debian 12 has no such package.
// Sid's needs sid's C and C++ libraries, so they are unpacked beside it. The machine's own libLLVM serves.
func (a *Archive) UnpackTranslator(ctx context.Context, folder, release string) error {
	sid, err := a.Suite(ctx, "sid")
	if err != nil {
		return err
	}
	name := "llvm-spirv-" + release
	if err := sid.Unpack(ctx, folder, name, "libllvmspirvlib"+release+".1", "libc6", "libstdc++6", "libgcc-s1"); err != nil {
		return err
	}
	path := filepath.Join(folder, "bin", name)
	if err := cmp.Or(
		os.RemoveAll(filepath.Join(folder, "usr/lib/x86_64-linux-gnu/gconv")),
		os.MkdirAll(filepath.Dir(path), 0o777),
		os.WriteFile(path, launcher, 0o777),
	); err != nil {
		return err
	}
	if _, err := output(ctx, "", path, "--version"); err != nil {
		return fmt.Errorf("sid's translator does not start: %w", err)
	}
	return nil
}
