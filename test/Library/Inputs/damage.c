/* damage BITCODE COUNT: compiles COUNT damaged copies in each of four threads, then the original. */
#include "read_file.h"
#include <pthread.h>
#include <spirv-gisel.h>
#include <string.h>

enum { Threads = 4 };
static char *Original;
static size_t Size;
static int Count, Outcomes[Threads][SpirvGiselAbandoned + 1];

static void *compileDamagedCopies(void *Argument) {
  int Thread = (intptr_t)Argument;
  unsigned Seed = Thread;
  char *Copy = malloc(Size);
  for (int I = 0; I < Count; ++I) {
    memcpy(Copy, Original, Size);
    for (int Flips = 1 + rand_r(&Seed) % 3; Flips; --Flips)
      Copy[rand_r(&Seed) % Size] ^= 1 << rand_r(&Seed) % 8;
    SpirvGiselResult *Result = spirvGiselCompile(Copy, Size, NULL, NULL, 0);
    if (spirvGiselGetStatus(Result) && !spirvGiselGetMessage(Result, 0, NULL))
      puts("a failure has no message");
    ++Outcomes[Thread][spirvGiselGetStatus(Result)];
    spirvGiselDispose(Result);
  }
  free(Copy);
  return NULL;
}

static int total(SpirvGiselStatus Status) {
  int Sum = 0;
  for (int I = 0; I < Threads; ++I)
    Sum += Outcomes[I][Status];
  return Sum;
}

int main(int Argc, char **Argv) {
  if (Argc != 3)
    return 2;
  Original = readFile(Argv[1], &Size);
  Count = atoi(Argv[2]);
  pthread_t Workers[Threads];
  for (intptr_t I = 0; I < Threads; ++I)
    pthread_create(&Workers[I], NULL, compileDamagedCopies, (void *)I);
  for (int I = 0; I < Threads; ++I)
    pthread_join(Workers[I], NULL);

  printf("%d compiled, %d refused, %d abandoned\n", total(SpirvGiselSuccess),
         total(SpirvGiselBadInput), total(SpirvGiselAbandoned));
  printf("original: status %d\n",
         spirvGiselGetStatus(spirvGiselCompile(Original, Size, NULL, NULL, 0)));
  return 0;
}
