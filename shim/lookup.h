// Finding the exports by name.
#pragma once

// By ABI, an address inside a copy of the library whose exports have that ABI and have been called.
extern const void* hipicd_libraries[8];
