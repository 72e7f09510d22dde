package harness

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"hipicd/internal/clang"
)

// Producer is one of the ways in which a stock compiler makes SPIR-V.
type Producer string

// The producers.
const (
	// BackEnd is LLVM's own SPIR-V target, which clang uses with -use-spirv-backend.
	BackEnd Producer = "backend"
	// Translator is llvm-spirv as upstream's clang runs it. Its pointers are untyped.
	Translator Producer = "translator"
	// ROCmTranslator is llvm-spirv as ROCm's clang runs it. Its pointers are typed.
	ROCmTranslator Producer = "rocm-translator"
)

// Producers lists them all.
var Producers = []Producer{BackEnd, Translator, ROCmTranslator}

// ByEachProducer runs a parallel subtest for each producer.
func ByEachProducer(t *testing.T, test func(*testing.T, Producer)) {
	t.Helper()
	for _, producer := range Producers {
		t.Run(string(producer), func(t *testing.T) {
			t.Parallel()
			test(t, producer)
		})
	}
}

// Compile builds a program from one HIP source, and returns its path.
func (p Producer) Compile(t testing.TB, source string, flags ...string) string {
	t.Helper()
	return Build{Sources: []string{source}, Flags: flags, Producer: p}.Compile(t)
}

// Flags returns what makes stock clang use the producer. They change when the translator does.
func (p Producer) Flags(t testing.TB) []string {
	t.Helper()
	switch p {
	case Translator:
		return []string{"-B", wrapTranslator(t, "+all")}
	case ROCmTranslator:
		return []string{"-B", wrapTranslator(t, "+all,-SPV_KHR_untyped_pointers")}
	default:
		return []string{"-use-spirv-backend", "-fvisibility=default"}
	}
}

var findTranslator = sync.OnceValues(func() (clang.Translator, error) {
	path, err := clang.Find()
	if err != nil {
		return clang.Translator{}, err
	}
	return clang.FindTranslator(path, filepath.Join(Root(), ".deps/translator/bin"))
})

// TranslatorPath returns the path of llvm-spirv.
func TranslatorPath(t testing.TB) string {
	t.Helper()
	translator, err := findTranslator()
	if err != nil {
		t.Fatalf("%v: run `make test-deps`", err)
	}
	return translator.Path
}

const translatorWrapper = `#!/bin/sh
for word; do
	shift
	case $word in --spirv-ext=*) word=--spirv-ext=%s ;; esac
	set -- "$@" "$word"
done
exec '%s' "$@"
`

// wrapTranslator returns a folder whose translator takes these extensions, whichever clang asks for.
func wrapTranslator(t testing.TB, extensions string) string {
	t.Helper()
	path := TranslatorPath(t)
	info, err := os.Stat(path)
	must(t, err)
	script := fmt.Sprintf(translatorWrapper, extensions, strings.ReplaceAll(path, "'", `'\''`))
	key := sha256.Sum256(fmt.Append(nil, script, info.ModTime().Unix()))
	wrapper := filepath.Join(cacheFolder(t, fmt.Sprintf("translators/%x", key[:10])), filepath.Base(path))
	if _, err := os.Stat(wrapper); err != nil {
		partial := fmt.Sprintf("%s.%d", wrapper, os.Getpid())
		// A file cannot be run while a child that was forked meanwhile still holds it open for writing.
		syscall.ForkLock.Lock()
		defer syscall.ForkLock.Unlock()
		must(t, os.WriteFile(partial, []byte(script), 0o755))
		must(t, os.Rename(partial, wrapper))
	}
	return filepath.Dir(wrapper)
}
