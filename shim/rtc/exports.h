// What package rtc exports to C.
#pragma once

int hipicd_go_rtc(int slot, void* frame);
