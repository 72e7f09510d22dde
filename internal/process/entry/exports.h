// What package entry exports to C.
#pragma once

// cgo cannot write `const` in the declaration of an export, but it keeps a type's name.
typedef const char* hipicd_text;

void hipicd_go_ready(int threads);
