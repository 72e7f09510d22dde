package opencl

/*
#cgo CFLAGS: -D_GNU_SOURCE -Wno-unused-parameter
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

static size_t stack_size(void) {
  size_t size = 0;
  struct rlimit limit;
  pthread_attr_t attributes;
  if (gettid() == getpid() && !getrlimit(RLIMIT_STACK, &limit)) return limit.rlim_cur;
  if (pthread_getattr_np(pthread_self(), &attributes)) return 0;
  pthread_attr_getstacksize(&attributes, &size);
  pthread_attr_destroy(&attributes);
  return size;
}
*/
import "C"

// withLargeStack runs a driver's compiler on one of Go's own threads if the calling thread's stack is too small for it.
func withLargeStack(build func() status) status {
	const enough = 2 << 20
	if C.stack_size() >= enough {
		return build()
	}
	result := make(chan status)
	go func() { result <- build() }()
	return <-result
}
