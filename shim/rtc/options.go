package rtc

import (
	"fmt"
	"slices"
	"strings"

	"hipicd/dispatch/hip"
	"hipicd/internal/clang"
)

// processorOptions choose a GPU. The code is portable, so they are dropped with their values.
var processorOptions = []string{"--gpu-architecture", "--offload-arch", "--cuda-gpu-arch", "--amdgpu-target", "-arch", "-mcpu"}

// idleOptions have no meaning for portable code.
var idleOptions = []string{"", "-hip-pch", "-mcumode", "-mno-cumode", "-mno-wavefrontsize64"}

// translate turns a caller's options into clang's arguments.
func translate(options []string) (args []string, err error) {
	refuse := func(option, why string) ([]string, error) {
		return nil, failure{hip.RtcErrorInvalidOption, fmt.Sprintf("the option %q %s", option, why)}
	}
	for i := 0; i < len(options); i++ {
		option := options[i]
		name, _, _ := strings.Cut(option, "=")
		words := options[i : i+1]
		if clang.TakesValue(option) || slices.Contains(processorOptions, option) {
			if i++; i == len(options) {
				return refuse(option, "needs a value")
			}
			words = options[i-1 : i+1]
		}
		switch {
		case slices.Contains(processorOptions, name), slices.Contains(idleOptions, option):
		case !strings.HasPrefix(option, "-") || option == "-" || option == "--":
			return refuse(option, "would be another input file")
		case strings.HasPrefix(words[len(words)-1], "@"):
			return refuse(option, "has a value that clang would read as a file of options")
		case option == "-mwavefrontsize64":
			return refuse(option, "cannot be met: a warp has 32 threads")
		default:
			args = append(args, words...)
		}
	}
	return args, nil
}
