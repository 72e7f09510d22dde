// A managed variable has one address for life, since the program may take it before any HIP call. It stays in the
// program's own data if every device can reach it there. Otherwise it moves to managed memory as it is registered.
// A forwarded library is told of it at once, because AMD's sets up only the variables that it knows at its first launch.
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fatbin.h"
#include "handles/pointers/pointers.h"
#include "icd/router/router.h"
#include "internal/process/golang.h"

static bool has(int ordinal, hipDeviceAttribute_t attribute) {
  int value = 0;
  return hipicd_loader_hipDeviceGetAttribute(&value, attribute, ordinal) == hipSuccess && value;
}

static bool needs_move(int ordinal) {
  return hipicd_ops[ordinal]->allocate_managed_variable && has(ordinal, hipDeviceAttributeManagedMemory) &&
         !has(ordinal, hipDeviceAttributePageableMemoryAccess);
}

// Returns the first device that needs the variables in its own memory, or -1. It loads the drivers.
static int find_home(void) {
  for (int i = 0; hipicd_need_devices() == hipSuccess && i < hipicd_device_count; i++) {
    if (needs_move(i)) return i;
  }
  return -1;
}

static bool has_home(void) {
  for (int i = 0; hipicd_need_devices() == hipSuccess && i < hipicd_device_count; i++) {
    if (hipicd_ops[i]->adopt_managed_variable || needs_move(i)) return true;
  }
  return false;
}

// Most programs need no home, and must stay free to fork or to set variables before their first call. So a child
// loads the drivers to find out. Its answer comes through a pipe, as SIGCHLD may be ignored.
static bool child_finds_home(void) {
  int answer[2];
  if (pipe2(answer, O_CLOEXEC)) return true;
  pid_t child = fork();
  if (child == 0) {
    int parent = fcntl(answer[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    _exit(has_home() && write(parent, "", 1) != 1);
  }
  close(answer[1]);
  bool found = child < 0 || TEMP_FAILURE_RETRY(read(answer[0], &(char){0}, 1)) == 1;
  close(answer[0]);
  if (child > 0) TEMP_FAILURE_RETRY(waitpid(child, NULL, 0));
  return found;
}

static bool is_only_thread(void) {
  struct stat threads;
  return stat("/proc/self/task", &threads) == 0 && threads.st_nlink == 3;  // two, and one for each thread
}

static bool may_need_home(void) {
  if (hipicd_go_obstacle()) return false;
  if (!is_only_thread()) return true;  // no child could be trusted to load libraries
  static bool asked, found;
  if (!asked) asked = true, found = child_finds_home();
  return found;
}

static bool adopted(struct hipicd_symbol* symbol) {
  for (int i = 0; hipicd_need_devices() == hipSuccess && i < hipicd_device_count; i++) {
    if (hipicd_ops[i]->adopt_managed_variable && hipicd_ops[i]->adopt_managed_variable(hipicd_contexts[i], symbol)) return true;
  }
  return false;
}

// After a failure it stays, and a device that cannot reach it says so.
static void move_home(const struct hipicd_symbol* symbol) {
  void* moved;
  if (hipicd_route_device(find_home()) == hipSuccess &&
      hipicd_routed_ops()->allocate_managed_variable(&moved, symbol->size) == hipSuccess) {
    *symbol->managed = memcpy(moved, symbol->host, symbol->size);
  }
}

void hipicd_loader___hipRegisterManagedVar(void** binary, void** pointer, const void* initial, const char* name, size_t size,
                                           unsigned align) {
  struct hipicd_symbol* symbol = hipicd_fatbin_add_managed(binary, pointer, initial, name, size, align);
  if (!symbol || !may_need_home()) return;
  const struct hipicd_handle* routed = hipicd_self.routed;
  // Several binaries register the same template instance, and the first has moved it.
  if (!adopted(symbol) && *pointer == initial) move_home(symbol);
  hipicd_fatbin_alias(symbol, symbol->moved = *pointer);
  hipicd_self.routed = routed;
}

hipError_t hipicd_fatbin_reach_managed(const struct hipicd_symbol* symbol) {
  int ordinal = hipicd_self.routed->ordinal;
  struct hipicd_range range;
  if (has(ordinal, hipDeviceAttributePageableMemoryAccess) ||
      (hipicd_ranges_find(&hipicd_pointers, (uintptr_t)*symbol->managed, &range) && range.kind == HIPICD_MANAGED_MEMORY &&
       range.ordinal == ordinal)) {
    return hipSuccess;
  }
  hipicd_error(
      "hipErrorNotSupported: device %d cannot reach the __managed__ variable %s. Such variables are placed as the program starts, "
      "on the first device that needs them in its own memory: choose that device with HIP_VISIBLE_DEVICES",
      ordinal, symbol->name);
  return hipErrorNotSupported;
}
