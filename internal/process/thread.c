#include "thread.h"

#include <pthread.h>
#include <stdlib.h>

#include "golang.h"
#include "signals.h"

HIPICD_THREAD_LOCAL struct hipicd_thread hipicd_self;

static pthread_key_t ending;

// A later destructor may still call HIP. That sets the key again, and this runs once more.
static void release(void* state) {
  struct hipicd_thread* thread = state;
  if (thread->streams) thread->destroy_streams();
  for (struct hipicd_pushed *pushed = thread->pushed, *next; pushed; pushed = next) {
    next = pushed->next;
    free(pushed);
  }
  free(thread->streams);
  free(thread->launches);
  free(thread->arguments);
  if (thread->ready_for_go) hipicd_go_forget_thread();
  hipicd_signal_stack_free(thread->signal_stack);
  *thread = (struct hipicd_thread){.device = thread->device};
}

static void make_key(void) { pthread_key_create(&ending, release); }

void hipicd_thread_holds_resources(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, make_key);
  pthread_setspecific(ending, &hipicd_self);
}
