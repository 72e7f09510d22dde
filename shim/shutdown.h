// The end of the process: the drivers finish their work, then the layers, then the drivers' own exit handlers run.
#pragma once

// Registers the exit handlers. The drivers have just been loaded.
void hipicd_shutdown_prepare(void);
