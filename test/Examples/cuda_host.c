// Runs the module made from cuda_kernels.cu on the first OpenCL device.
// Usage: cuda_host MODULE.spv

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum Verb { Read, Write, Describe };

struct Options {
  char negates;
  double offset;
};

static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_int status;

static void check(cl_int result, int line) {
  if (result != CL_SUCCESS) {
    fprintf(stderr, "line %d: OpenCL error %d\n", line, result);
    exit(1);
  }
}
#define CHECK(result) check(result, __LINE__)

static void load(const char *path) {
  static char module[1 << 20];
  FILE *file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(1);
  }
  size_t size = fread(module, 1, sizeof module, file);
  fclose(file);

  cl_platform_id platform;
  cl_device_id device;
  CHECK(clGetPlatformIDs(1, &platform, NULL));
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  CHECK(status);
  queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
  CHECK(status);
  program = clCreateProgramWithIL(context, module, size, &status);
  CHECK(status);
  CHECK(clBuildProgram(program, 1, &device, "", NULL, NULL));
}

static cl_kernel find(const char *name) {
  cl_kernel kernel = clCreateKernel(program, name, &status);
  CHECK(status);
  return kernel;
}

// Launches one block, with the bytes at `data` as the kernel's first argument.
static void launch(cl_kernel kernel, size_t threads, void *data, size_t size) {
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, data, &status);
  CHECK(status);
  CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &threads, &threads, 0, NULL, NULL));
  CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, size, data, 0, NULL, NULL));
  CHECK(clReleaseMemObject(buffer));
  CHECK(clReleaseKernel(kernel));
}

static void access_variable(const char *name, cl_uint verb, cl_ulong offset, void *data,
                            size_t size) {
  char kernel_name[256];
  snprintf(kernel_name, sizeof kernel_name, "__variable_%s", name);
  cl_kernel kernel = find(kernel_name);
  CHECK(clSetKernelArg(kernel, 1, sizeof offset, &offset));
  CHECK(clSetKernelArg(kernel, 2, sizeof verb, &verb));
  launch(kernel, verb == Describe ? 1 : size, data, size);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fprintf(stderr, "usage: %s MODULE.spv\n", argv[0]);
    return 1;
  }
  load(argv[1]);

  // cudaGetSymbolSize, and cudaMemcpyToSymbol in two halves.
  cl_ulong size_and_address[2] = {0};
  int table[4] = {-10, -20, -30, -40};
  access_variable("table", Describe, 0, size_and_address, sizeof size_and_address);
  printf("table has %d bytes\n", (int)size_and_address[0]);
  access_variable("table", Write, 0, table, 2 * sizeof(int));
  access_variable("table", Write, 2 * sizeof(int), table + 2, 2 * sizeof(int));

  // scale<int><<<1, 4, sizeof values>>>(values, options, true)
  int values[4] = {1, 2, 3, 4};
  struct Options options = {1, 1.0};
  cl_uchar reverses = 1;
  cl_uint arguments;
  cl_kernel scale = find("_Z5scaleIiEvPT_7Optionsb");
  CHECK(clSetKernelArg(scale, 1, sizeof options, &options));
  CHECK(clSetKernelArg(scale, 2, sizeof reverses, &reverses));
  CHECK(clGetKernelInfo(scale, CL_KERNEL_NUM_ARGS, sizeof arguments, &arguments, NULL));
  if (arguments > 3)
    CHECK(clSetKernelArg(scale, 3, sizeof values, NULL));
  launch(scale, 4, values, sizeof values);
  printf("%d %d %d %d\n", values[0], values[1], values[2], values[3]);

  // cudaMemcpyFromSymbol.
  unsigned threads = 0;
  access_variable("_ZN5stats7threadsE", Read, 0, &threads, sizeof threads);
  printf("threads: %u\n", threads);

  CHECK(clReleaseProgram(program));
  CHECK(clReleaseCommandQueue(queue));
  CHECK(clReleaseContext(context));
  return 0;
}
