#include "pointers.h"

struct hipicd_ranges hipicd_pointers = HIPICD_RANGES_INITIALIZER;
struct hipicd_ranges hipicd_objects = HIPICD_RANGES_INITIALIZER;

void hipicd_object_add(uintptr_t object, int32_t ordinal) {
  hipicd_ranges_remove(&hipicd_objects, object);
  hipicd_ranges_add(&hipicd_objects, &(struct hipicd_range){.base = object, .size = 1, .ordinal = ordinal});
}
