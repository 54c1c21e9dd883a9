// Makes an OpenCL application that builds from source use a SPIR-V module
// instead: the one named by $SPIRV_MODULE. This lets piglit's own tester judge
// our output.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

cl_program clCreateProgramWithSource(cl_context Context, cl_uint Count,
                                     const char **Strings,
                                     const size_t *Lengths, cl_int *Error) {
  const char *Path = getenv("SPIRV_MODULE");
  int File = Path ? open(Path, O_RDONLY) : -1;
  struct stat Status;
  void *Words = MAP_FAILED;
  if (File >= 0 && fstat(File, &Status) == 0)
    Words = mmap(NULL, Status.st_size, PROT_READ, MAP_PRIVATE, File, 0);
  if (Words == MAP_FAILED) {
    perror("cannot read $SPIRV_MODULE");
    exit(EXIT_FAILURE);
  }
  close(File);

  // The loader goes on without a preload that it cannot open, so callers look
  // for this line.
  fprintf(stderr, "program loaded from %s\n", Path);
  return clCreateProgramWithIL(Context, Words, Status.st_size, Error);
}
