// Ways to use or drop a failed call's result, for the validate layer to tell apart however they are compiled.
#include "check.h"

int hipSetDevice(int device);

#define APART __attribute__((noinline, noclone))

static volatile double scale = 2;
static volatile int sink;

APART static int passOn(void) { return hipSetDevice(99); }
APART static void note(int result) { sink = result; }

APART static void compared(void) {
  if (hipSetDevice(99) == 0) abort();
}

APART static void handedOver(void) { note(hipSetDevice(99)); }
APART static void returned(void) { sink = passOn() != 0; }

APART static void usedLater(void) {
  int result = hipSetDevice(99);
  scale *= 1.5;
  if (scale > 0) note(result);
}

APART static void droppedBeforeArithmetic(void) {
  hipSetDevice(99);
  scale *= 1.5;
  note(0);
  sink = 1;
}

APART static void droppedInALoop(void) {
  for (sink = 0; sink < 3; sink++) hipSetDevice(99);
  note(0);
  sink = 1;
}

APART static void droppedByTheCaller(void) {
  passOn();
  note(0);
  sink = 1;
}

int main(void) {
  compared(), handedOver(), returned(), usedLater();
  droppedBeforeArithmetic(), droppedInALoop(), droppedByTheCaller();
  return passed();
}
