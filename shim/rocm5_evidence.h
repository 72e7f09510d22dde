// What tells one release of ROCm 5 from another. Each number is a minor version, or 0 where nothing is known.
#pragma once
#include "loaded_object.h"

struct hipicd_rocm5_evidence {
  bool links;                    // against a library of ROCm 5
  int needs;                     // the oldest release that has every symbol that it imports, if that is not 5.2
  const char* symbol;            // one that older releases lack
  int oldest_note, newest_note;  // what `hipicd cc` recorded in the files that were linked into it
};

struct hipicd_rocm5_evidence hipicd_rocm5_evidence_in(const struct dl_phdr_info* object);

// Returns the release that is installed in ROCM_PATH, /opt/rocm or /usr, and sets `folder` to which.
int hipicd_rocm5_installed(const char** folder);
