// PoCL trusts each file in its cache, and cannot compile without writing there. These functions show it only the
// files that are whole, and keep in memory those that the disk does not take. The files keep PoCL's own names.
#pragma once
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

// The cache's folder, which has no final slash. It is set before PoCL is adopted.
extern char* hipicd_pocl_folder;

bool hipicd_pocl_in_folder(const char* path);

int hipicd_pocl_mkdir(const char* path, mode_t mode);
char* hipicd_pocl_mkdtemp(char* pattern);
int hipicd_pocl_rename(const char* from, const char* to);
int hipicd_pocl_access(const char* path, int mode);
FILE* hipicd_pocl_fopen(const char* path, const char* mode);
void* hipicd_pocl_dlopen(const char* path, int flags);
