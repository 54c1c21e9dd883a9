/* compile INPUT OUTPUT [OPTION...]: prints all that the library returns. */
#include "read_file.h"
#include <spirv-gisel.h>

int main(int Argc, const char **Argv) {
  static const char *const Statuses[] = {"success", "bad argument", "bad input", "abandoned"};
  size_t Size;
  char *Input = readFile(Argv[1], &Size);
  SpirvGiselResult *Result = spirvGiselCompile(Input, Size, Argv[1], Argv + 3, Argc - 3);

  printf("%s, %s\n", Statuses[spirvGiselGetStatus(Result)],
         spirvGiselGetWords(Result) ? "words" : "no words");
  for (size_t I = 0; I < spirvGiselGetMessageCount(Result); ++I) {
    SpirvGiselSeverity Severity;
    const char *Text = spirvGiselGetMessage(Result, I, &Severity);
    printf("%s: %s\n", Severity == SpirvGiselError ? "error" : "warning", Text);
  }
  if (spirvGiselGetWords(Result)) {
    FILE *Output = fopen(Argv[2], "wb");
    fwrite(spirvGiselGetWords(Result), sizeof(uint32_t), spirvGiselGetWordCount(Result), Output);
    fclose(Output);
  }
  spirvGiselDispose(Result);
  return 0;
}
