/* Threads compile IR at once, each with its own options and its own factor, and run the modules
 * on the OpenCL driver, whose LLVM is in this process too. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <pthread.h>
#include <spirv-gisel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(Condition)                                                                        \
  if (!(Condition)) {                                                                             \
    printf("line %d: %s\n", __LINE__, #Condition);                                                \
    exit(1);                                                                                      \
  }

enum { Threads = 4, Rounds = 50, Items = 4 };

static const char Template[] = "declare spir_func i64 @_Z13get_global_idj(i32)\n"
                               "define spir_kernel void @fill(ptr addrspace(1) %%out) {\n"
                               "  %%i = call spir_func i64 @_Z13get_global_idj(i32 0)\n"
                               "  %%to = getelementptr i64, ptr addrspace(1) %%out, i64 %%i\n"
                               "  %%value = mul i64 %%i, %d\n"
                               "  store i64 %%value, ptr addrspace(1) %%to\n"
                               "  ret void\n"
                               "}\n";

static cl_device_id Device;
static cl_context Context;

struct Task {
  pthread_t Thread;
  int Index;
  uint32_t Version;
  cl_ulong Values[Items];
};

static SpirvGiselResult *compile(int Index) {
  char IR[sizeof Template + 16], Triple[32];
  sprintf(IR, Template, 10 + Index);
  sprintf(Triple, "-mtriple=spirv64v1.%d", Index);
  const char *Options[] = {Triple};
  SpirvGiselResult *Result = spirvGiselCompile(IR, strlen(IR), "fill.ll", Options, 1);
  REQUIRE(spirvGiselGetStatus(Result) == SpirvGiselSuccess);
  return Result;
}

static void run(const uint32_t *Words, size_t Bytes, struct Task *Task) {
  size_t Count = Items;
  cl_program Program = clCreateProgramWithIL(Context, Words, Bytes, NULL);
  REQUIRE(!clBuildProgram(Program, 1, &Device, "", NULL, NULL));
  cl_kernel Kernel = clCreateKernel(Program, "fill", NULL);
  cl_mem Buffer = clCreateBuffer(Context, CL_MEM_WRITE_ONLY, sizeof Task->Values, NULL, NULL);
  cl_command_queue Queue = clCreateCommandQueueWithProperties(Context, Device, NULL, NULL);
  REQUIRE(!clSetKernelArg(Kernel, 0, sizeof Buffer, &Buffer));
  REQUIRE(!clEnqueueNDRangeKernel(Queue, Kernel, 1, NULL, &Count, NULL, 0, NULL, NULL));
  REQUIRE(!clEnqueueReadBuffer(Queue, Buffer, CL_TRUE, 0, sizeof Task->Values, Task->Values, 0,
                               NULL, NULL));
}

static void *work(void *Argument) {
  struct Task *Task = Argument;
  SpirvGiselResult *First = compile(Task->Index);
  const uint32_t *Words = spirvGiselGetWords(First);
  size_t Bytes = spirvGiselGetWordCount(First) * sizeof *Words;
  for (int Round = 0; Round < Rounds; ++Round) {
    SpirvGiselResult *Again = compile(Task->Index);
    REQUIRE(spirvGiselGetWordCount(Again) == spirvGiselGetWordCount(First));
    REQUIRE(!memcmp(spirvGiselGetWords(Again), Words, Bytes));
    spirvGiselDispose(Again);
    if (Round == Rounds / 2)
      run(Words, Bytes, Task);
  }
  Task->Version = Words[1];
  spirvGiselDispose(First);
  return NULL;
}

int main(void) {
  cl_platform_id Platform;
  REQUIRE(!clGetPlatformIDs(1, &Platform, NULL));
  REQUIRE(!clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 1, &Device, NULL));
  Context = clCreateContext(NULL, 1, &Device, NULL, NULL, NULL);

  struct Task Tasks[Threads];
  for (int I = 0; I < Threads; ++I) {
    Tasks[I].Index = I;
    pthread_create(&Tasks[I].Thread, NULL, work, &Tasks[I]);
  }
  for (int I = 0; I < Threads; ++I) {
    pthread_join(Tasks[I].Thread, NULL);
    printf("SPIR-V 1.%d:", Tasks[I].Version >> 8 & 0xff);
    for (int Item = 0; Item < Items; ++Item)
      printf(" %d", (int)Tasks[I].Values[Item]);
    printf("\n");
  }
  return 0;
}
