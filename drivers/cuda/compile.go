package cuda

import (
	"time"

	"hipicd/internal/clang"
	"hipicd/kernel/cache"
)

const compileLimit = 10 * time.Minute

// compilePTX turns the Code of a kernel into PTX, through the cache.
func compilePTX(ir []byte) ([]byte, error) {
	return cache.Default().Bytes("PTX", ir, "", func() ([]byte, error) {
		compiler, err := clang.Find()
		if err != nil {
			return nil, err
		}
		return clang.PTX(compiler, ir, compileLimit)
	})
}
