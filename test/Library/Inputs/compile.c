/* compile INPUT OUTPUT [OPTION...]: prints all that the library returns. */
#include "read_file.h"
#include "report.h"

int main(int Argc, const char **Argv) {
  size_t Size;
  char *Input = readFile(Argv[1], &Size);
  SpirvGiselResult *Result = spirvGiselCompile(Input, Size, Argv[1], Argv + 3, Argc - 3);
  report(Result, Argv[2]);
  spirvGiselDispose(Result);
  return 0;
}
