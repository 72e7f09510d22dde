#include "thunks.h"
#include "internal/process/golang.h"
#include "internal/process/call_site.h"

// The answer of a method that must know its caller's place. Go cannot walk the C stack itself.
enum { WHERE_ARE_YOU = -1 };

hipError_t hipicd_runtime_call(int slot, void* frame) {
  int ordinal = hipicd_self.routed->ordinal, abi = hipicd_self.abi;
  hipicd_go_enter();
  hipicd_self.in_driver = true;
  int result = hipicd_go_call(slot, frame, ordinal, abi, HIPICD_PLACE_UNKNOWN);
  if (result == WHERE_ARE_YOU) result = hipicd_go_call(slot, frame, ordinal, abi, hipicd_place());
  hipicd_self.in_driver = false;
  return result;
}
