// What package rtc exports to C.
#pragma once
#include <stdbool.h>

int hipicd_go_rtc(int slot, void* frame, int device);
bool hipicd_go_rtc_may_forward(void);
