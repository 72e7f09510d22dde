// Locks files as a process does while it builds their cache entries, says so, and never finishes.
#include <fcntl.h>
#include <unistd.h>

#include "check.h"

int main(int argc, char** argv) {
  for (int i = 1; i < argc; i++) {
    CHECK_OK(fcntl(open(argv[i], O_RDWR | O_CREAT, 0600), F_SETLK, &(struct flock){.l_type = F_WRLCK}));
  }
  passed();
  for (;;) pause();
}
