/* Compiles sources on eight threads at once, and then again and again on one. */
#include <malloc.h>
#include <pthread.h>
#include <spirv-gisel.h>
#include <stdio.h>
#include <string.h>

enum { Threads = 8, Repeats = 1000 };

static const char OpenCL[] = "#include \"factor.h\"\n"
                             "kernel void k(global float *x) { *x = sin(*x) * FACTOR; }";
static const char CUDA[] = "template <class T> __global__ void k(T *x) { *x = sin(*x); }";
static const SpirvGiselFile Header = {"factor.h", "#define FACTOR 3", 16};

static const struct Case {
  const char *Name, *Text, *Option;
} Cases[] = {
    {"k.cl", OpenCL, "--spirv-max-version=1.1"},
    {"k.cl", OpenCL, "--spirv-emit-op-names"},
    {"k.cl", OpenCL, "--target=spirv64-unknown-vulkan1.3"},
    {"k.clcpp", OpenCL, "-O0"},
    {"k.cl", OpenCL, "-Dsin=undeclared"},
    {"k.cu", CUDA, "--symbol=k<float>"},
    {"k.hip", CUDA, "--symbol=k<double>"},
};
enum { CaseCount = sizeof Cases / sizeof *Cases };

static SpirvGiselResult *compile(size_t Index) {
  const struct Case *Case = &Cases[Index % CaseCount];
  return spirvGiselCompileSource(Case->Text, strlen(Case->Text), Case->Name, &Case->Option, 1,
                                 &Header, 1);
}

static SpirvGiselResult *Results[Threads][CaseCount];

static void *compileAll(void *Row) {
  size_t Thread = (SpirvGiselResult *(*)[CaseCount])Row - Results;
  for (size_t I = Thread; I != Thread + CaseCount; ++I)
    Results[Thread][I % CaseCount] = compile(I);
  return NULL;
}

static int isSame(const SpirvGiselResult *A, const SpirvGiselResult *B) {
  size_t Count = spirvGiselGetWordCount(A);
  return spirvGiselGetStatus(A) == spirvGiselGetStatus(B) && Count == spirvGiselGetWordCount(B) &&
         (!Count || !memcmp(spirvGiselGetWords(A), spirvGiselGetWords(B), 4 * Count));
}

static long getBytesInUse(void) {
  struct mallinfo2 Heap = mallinfo2();
  return Heap.uordblks + Heap.hblkhd;
}

int main(void) {
  pthread_t Workers[Threads];
  for (int I = 0; I != Threads; ++I)
    pthread_create(&Workers[I], NULL, compileAll, &Results[I]);
  for (int I = 0; I != Threads; ++I)
    pthread_join(Workers[I], NULL);

  int Modules = 0, Different = 0;
  for (int Case = 0; Case != CaseCount; ++Case) {
    SpirvGiselResult *Alone = compile(Case);
    Modules += spirvGiselGetStatus(Alone) == SpirvGiselSuccess;
    for (int I = 0; I != Threads; ++I) {
      Different += !isSame(Alone, Results[I][Case]);
      spirvGiselDispose(Results[I][Case]);
    }
    spirvGiselDispose(Alone);
  }
  printf("modules: %d, different: %d\n", Modules, Different);

  long Before = getBytesInUse();
  for (int I = 0; I != Repeats; ++I)
    spirvGiselDispose(compile(I));
  /* The allocator's own lists come and go, but the least leak is 32 bytes. */
  long Lost = (getBytesInUse() - Before) / Repeats;
  printf("bytes lost each time: %ld\n", Lost < 4 ? 0 : Lost);
  return 0;
}
