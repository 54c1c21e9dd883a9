/* files OUTPUT FILE... [-- OPTION...]: links the files or, if built with -DSOURCE, compiles the
 * first with the others as headers. Prints all that the library returns. */
#include "read_file.h"
#include "report.h"
#include <string.h>

int main(int Argc, const char **Argv) {
  SpirvGiselFile Files[16];
  size_t Count = 0;
  const char **Next = Argv + 2, **End = Argv + Argc;
  for (; Next != End && strcmp(*Next++, "--"); ++Count) {
    Files[Count].Name = Next[-1];
    Files[Count].Data = readFile(Next[-1], &Files[Count].Size);
  }
#ifdef SOURCE
  SpirvGiselResult *Result = spirvGiselCompileSource(Files->Data, Files->Size, Files->Name, Next,
                                                     End - Next, Files + 1, Count - 1);
#else
  SpirvGiselResult *Result = spirvGiselLink(Files, Count, Next, End - Next);
#endif
  report(Result, Argv[1]);
  for (; Next != End; ++Next) {
    const char *Symbol = strncmp(*Next, "--symbol=", 9) ? 0 : spirvGiselGetSymbol(Result, *Next + 9);
    if (Symbol)
      printf("%s is %s\n", *Next + 9, Symbol);
  }
  spirvGiselDispose(Result);
  return 0;
}
