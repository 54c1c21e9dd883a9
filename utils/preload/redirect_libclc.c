// Mesa opens libclc at a fixed system path. This sends it to the file of the
// same name in $LIBCLC_FOLDER. Unlike a bind mount it needs no privileges.

#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int isLibclc(const char *Name) {
  return strcmp(Name, "/spirv64-mesa3d-.spv") == 0 ||
         strcmp(Name, "/spirv-mesa3d-.spv") == 0;
}

int open64(const char *Path, int Flags, ...) {
  mode_t Mode = 0;
  if ((Flags & O_CREAT) || (Flags & O_TMPFILE) == O_TMPFILE) {
    va_list Arguments;
    va_start(Arguments, Flags);
    Mode = va_arg(Arguments, mode_t);
    va_end(Arguments);
  }

  const char *Folder = getenv("LIBCLC_FOLDER");
  const char *Name = strrchr(Path, '/');
  if (!Folder || !Name || !isLibclc(Name))
    return openat64(AT_FDCWD, Path, Flags, Mode);

  char Substitute[PATH_MAX];
  snprintf(Substitute, sizeof(Substitute), "%s%s", Folder, Name);
  int File = openat64(AT_FDCWD, Substitute, Flags, Mode);
  if (File >= 0)
    fprintf(stderr, "libclc loaded from %s\n", Substitute);
  return File;
}
