#include <stdio.h>
#include <stdlib.h>

/* Returns the bytes of a file, with no terminator. */
static char *readFile(const char *Path, size_t *Size) {
  FILE *File = fopen(Path, "rb");
  if (!File) {
    perror(Path);
    exit(2);
  }
  fseek(File, 0, SEEK_END);
  *Size = ftell(File);
  rewind(File);
  char *Bytes = malloc(*Size);
  *Size = fread(Bytes, 1, *Size, File);
  fclose(File);
  return Bytes;
}
