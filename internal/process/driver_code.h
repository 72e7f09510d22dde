// Tells the libraries that drivers brought into the process from the program's own.
#pragma once
#include <stdbool.h>

// Call these round the loading of drivers.
void hipicd_driver_code_begin(void);
void hipicd_driver_code_end(void);

bool hipicd_is_driver_code(const void* address);

// Keeps exit from running the destructors of the drivers' libraries.
void hipicd_driver_code_skip_destructors(void);
