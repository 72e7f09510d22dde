package harness

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// envSample, set to 1 as `make test` does, reduces the matrix of tests and runtimes to the sample.
const envSample = "HIPICD_TEST_SAMPLE"

// envOnly names the one runtime on which those tests are to run, for work on its driver.
const envOnly = "HIPICD_TEST_RUNTIME"

// The names of the runtimes. The sample runs every test on the default driver, cpu, on PoCL and on CUDA, since those
// three have different back ends.
const (
	pocl      = "pocl"
	intel     = "intel"
	cpu       = "cpu"
	avx2      = "cpu-avx2"
	checked   = "cpu-checked"
	levelZero = "level-zero"
	cuda      = "cuda"
	forwarded = "forwarded"
)

var (
	mainRuntimes  = []string{cpu, pocl, cuda}
	otherRuntimes = []string{intel, levelZero, forwarded}
)

// sample says, by area, which tests or subtests also run on which other runtimes. Each area meets each runtime.
// Intel's runtime is the only one with another compiler than PoCL's, so it gets the most kernels. The CPU driver's AVX2 code
// differs from its own only in kernels, and meets only those areas. So does its checked code, with the areas that make memory.
//
// It applies only to the tests that repeat themselves for each runtime. One that picks its own runtimes,
// as TestTextures does, or that is about OpenCL itself, always runs.
var sample = map[string]map[string][]string{
	"allocation": {"TestAllocation": otherRuntimes},
	"copies":     {"TestCopies": otherRuntimes},
	"graphs":     {"TestGraphs/built": {intel, forwarded, checked}, "TestGraphs/captured": {levelZero}},
	"host calls": {
		"TestDevicePrintf":                    {intel, levelZero, avx2},
		"TestFailingKernels":                  {intel, forwarded},
		"TestDeviceHeapAndIndirectCalls":      {intel, checked},
		"TestDeviceHeapAndIndirectCalls/heap": {levelZero},
		"TestRecursionGetsTheStackLimit":      {levelZero},
	},
	"kernel language": {
		"TestKernelLanguage/optimised":                       {intel, levelZero, forwarded, avx2, checked},
		"TestMathsArithmetic":                                {intel, avx2},
		"TestCommandCCCompilesHalvesWithEachReleasesHeaders": {intel},
		"TestOptimisations":                                  {intel},
	},
	"launches": {"TestUnusualLaunches": otherRuntimes, "TestBurstsOfLaunches": {intel, levelZero}},
	"layers":   {"TestCorrectProgramIsTracedAndValid": otherRuntimes, "TestValidateFindsEachMistake": {forwarded}},
	"modules": {
		"TestVariables":             otherRuntimes,
		"TestModuleAPI/bundle/load": otherRuntimes,
		"TestCacheServesLaterRuns":  {intel, levelZero},
		"TestChipStarProgramRuns":   {intel},
		"TestLibrariesAndLinking":   {levelZero, forwarded},
		"TestRTCKernelsRun":         {forwarded},
	},
	"process life": {
		"TestForkAndSignals":                               otherRuntimes,
		"TestEveryWayOfLoading/needed_by_a_plug-in":        {intel},
		"TestTheHostsFloatingPointEnvironmentIsItsOwn":     {intel},
		"TestExit/kernels_in_flight":                       {intel, levelZero},
		"TestExit/first_launch_in_a_destructor":            {intel},
		"TestGoAndDriversStartAtTheFirstCallThatNeedsThem": otherRuntimes,
		"TestPluginIsLoadedAndUnloaded":                    {forwarded},
	},
	"properties": {"TestPropertiesHoldForKernels": {intel}, "TestPropertiesHoldForKernels/largestBlock": {levelZero, forwarded}},
	"sharing":    {"TestVirtualMemory": otherRuntimes, "TestTwoProcessesShareMemoryAndEvents": {levelZero}},
	"streams": {
		"TestAWaitSeesABriefValue": {intel, levelZero},
		"TestStreams/values":       {intel, levelZero, checked},
		"TestStreams/callbacks":    otherRuntimes,
		"TestRuntime/nullStream":   otherRuntimes,
		"TestRuntime/events":       otherRuntimes,
		"TestRuntime/errors":       {forwarded},
		"TestRuntime/handles":      {forwarded},
	},
	"synchronisation": {
		"TestSync/as_analysed":     {intel, forwarded, avx2, checked},
		"TestSync/state_machines":  {intel},
		"TestSyncAtomicsAndClocks": {intel, levelZero, avx2, checked},
		"TestMemoryOrder":          {intel, checked},
	},
}

// translatorSample says which of the tests that use BySampledProducers also use the translator, and on which
// runtimes besides those three. The others use only the back end. Each form of pointers meets each area.
var translatorSample = map[string]map[Producer][]string{
	"TestKernelLanguage/optimised":            {Translator: {intel, avx2}},
	"TestKernelLanguage/debug":                {ROCmTranslator: nil},
	"TestWhatOnlyTheTranslatorCompiles":       {Translator: nil, ROCmTranslator: {intel}},
	"TestWhatAProducerCouldLose":              {Translator: {intel}, ROCmTranslator: nil},
	"TestBuiltins":                            {Translator: {intel}},
	"TestLaneMoves":                           {Translator: {intel}},
	"TestWideIntegers":                        {Translator: {intel}},
	"TestLibrariesAndLinking":                 {Translator: nil},
	"TestFusing":                              {Translator: {intel}},
	"TestEmulatedDoublesAreTheHardwares":      {Translator: nil},
	"TestMemoryOrder":                         {Translator: nil},
	"TestSync/as_analysed":                    {ROCmTranslator: {intel}},
	"TestSyncAtomicsAndClocks":                {Translator: nil},
	"TestMathsArithmetic/integers.hip":        {ROCmTranslator: nil},
	"TestMathsArithmetic/halves.hip":          {Translator: nil},
	"TestDevicePrintf/formats":                {ROCmTranslator: nil},
	"TestFailingKernels":                      {Translator: nil},
	"TestDeviceHeapAndIndirectCalls/virtuals": {Translator: nil, ROCmTranslator: nil},
}

// intelGPUSample gives one simulated GPU to each of the programs over which Intel's compiler takes longest, by the end of the
// subtest's name. All other programs meet every GPU over both APIs.
var intelGPUSample = map[string]string{
	"builtins.hip":        "tiger-lake-level-zero",
	"kernel_language.hip": "arc-opencl",
	"maths.hip":           "arc-level-zero",
	"private_memory.hip":  "arc-opencl",
	"rounding.hip":        "tiger-lake-opencl",
	"textures.hip":        "max-opencl",
	"vectors.hip":         "arc-level-zero",
	"wide_integers.hip":   "arc-level-zero",
}

func chosenIntelGPUs(t testing.TB, runtimes []Runtime) []Runtime {
	t.Helper()
	only, limited := intelGPUSample[path.Base(t.Name())]
	return slices.DeleteFunc(runtimes, func(r Runtime) bool { return limited && os.Getenv(envSample) == "1" && r.Name != only })
}

// BySampledProducers is ByEachProducer, but under `make test` it uses the translator only where
// translatorSample says so.
func BySampledProducers(t *testing.T, test func(*testing.T, Producer)) {
	t.Helper()
	for _, producer := range Producers {
		if _, sampled := translatorRuntimes(t.Name(), producer); producer == BackEnd || sampled || os.Getenv(envSample) != "1" {
			t.Run(string(producer), func(t *testing.T) {
				t.Parallel()
				test(t, producer)
			})
		}
	}
}

func translatorRuntimes(test string, producer Producer) (runtimes []string, sampled bool) {
	for name, producers := range translatorSample {
		if runtimes, sampled = producers[producer]; sampled && strings.HasPrefix(test+"/", name+"/") {
			return runtimes, true
		}
	}
	return nil, false
}

// named returns the one of the runtimes that the environment names, or all if it names none.
func named(runtimes []Runtime) []Runtime {
	only := os.Getenv(envOnly)
	return slices.DeleteFunc(runtimes, func(r Runtime) bool { return only != "" && r.label() != only })
}

// chosen returns those of the runtimes on which a test is to run.
func chosen(t testing.TB, runtimes []Runtime) []Runtime {
	t.Helper()
	if os.Getenv(envOnly) != "" || os.Getenv(envSample) != "1" {
		return named(runtimes)
	}
	return slices.DeleteFunc(runtimes, func(r Runtime) bool { return !inSample(t.Name(), r.label()) })
}

func inSample(test, runtime string) bool {
	if runtimes, sampled := translatorRuntimes(test, Producer(path.Base(test))); sampled {
		return slices.Contains(mainRuntimes, runtime) || slices.Contains(runtimes, runtime)
	}
	for _, tests := range sample {
		for name, runtimes := range tests {
			if strings.HasPrefix(test+"/", name+"/") && slices.Contains(runtimes, runtime) {
				return true
			}
		}
	}
	return slices.Contains(mainRuntimes, runtime)
}
