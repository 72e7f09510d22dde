package exports

// #include <stdlib.h>
import "C"

import (
	"os"
	"sync"

	"hipicd/dispatch/hip"
	"hipicd/internal/log"
)

// envSkipAbort is ROCm's variable. At 0, a kernel's failure ends the process, which projects' death tests count on.
const envSkipAbort = "HIP_SKIP_ABORT_ON_GPU_ERROR"

var wantsAbort = sync.OnceValue(func() bool {
	setting := os.Getenv(envSkipAbort)
	return setting == "0" || setting == "false"
})

// abortIfAsked returns a call's code, unless that reports a kernel's failure and the user wants those to be fatal.
func abortIfAsked(code hip.Error) hip.Error {
	if (code == hip.ErrorAssert || code == hip.ErrorLaunchFailure || code == hip.ErrorIllegalAddress) && wantsAbort() {
		log.Errorf("aborting on %v, as %s asks", code, envSkipAbort)
		C.abort()
	}
	return code
}
