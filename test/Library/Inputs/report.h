#include <spirv-gisel.h>
#include <stdio.h>

/* Prints the status and the messages, and writes the module if there is one. */
static void report(const SpirvGiselResult *Result, const char *Path) {
  static const char *const Statuses[] = {"success", "bad argument", "bad input", "abandoned"};
  printf("%s, %s\n", Statuses[spirvGiselGetStatus(Result)],
         spirvGiselGetWords(Result) ? "words" : "no words");
  for (size_t I = 0; I < spirvGiselGetMessageCount(Result); ++I) {
    SpirvGiselSeverity Severity;
    const char *Text = spirvGiselGetMessage(Result, I, &Severity);
    printf("%s: %s\n", Severity == SpirvGiselError ? "error" : "warning", Text);
  }
  if (spirvGiselGetWords(Result)) {
    FILE *Output = fopen(Path, "wb");
    fwrite(spirvGiselGetWords(Result), sizeof(uint32_t), spirvGiselGetWordCount(Result), Output);
    fclose(Output);
  }
}
