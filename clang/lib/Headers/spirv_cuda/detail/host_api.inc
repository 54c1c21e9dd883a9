//===- host_api.inc - The runtime API ---------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What CUDA's and HIP's runtimes have in common, with __API(Name) for cudaName
// or hipName. It only lets the host's part of a file parse: that part is never
// compiled, so nothing defines these functions, and the layouts and most of the
// numbers are not those of any runtime.
//
//===----------------------------------------------------------------------===//

// clang-format off
typedef enum __API(Error) {
  __API(Success), __API(ErrorInvalidValue), __API(ErrorMemoryAllocation),
  __API(ErrorInitializationError), __API(ErrorAssert), __API(ErrorCudartUnloading),
  __API(ErrorDeinitialized), __API(ErrorDeviceAlreadyInUse),
  __API(ErrorDevicesUnavailable), __API(ErrorECCUncorrectable),
  __API(ErrorHostMemoryAlreadyRegistered), __API(ErrorHostMemoryNotRegistered),
  __API(ErrorIllegalAddress), __API(ErrorIllegalInstruction),
  __API(ErrorInsufficientDriver), __API(ErrorInvalidChannelDescriptor),
  __API(ErrorInvalidConfiguration), __API(ErrorInvalidDevice),
  __API(ErrorInvalidDeviceFunction), __API(ErrorInvalidDevicePointer),
  __API(ErrorInvalidHandle), __API(ErrorInvalidHostPointer),
  __API(ErrorInvalidKernelImage), __API(ErrorInvalidMemcpyDirection),
  __API(ErrorInvalidPitchValue), __API(ErrorInvalidResourceHandle),
  __API(ErrorInvalidSymbol), __API(ErrorInvalidTexture), __API(ErrorLaunchFailure),
  __API(ErrorLaunchOutOfResources), __API(ErrorLaunchTimeout),
  __API(ErrorMisalignedAddress), __API(ErrorMissingConfiguration),
  __API(ErrorNoDevice), __API(ErrorNoKernelImageForDevice),
  __API(ErrorNotInitialized), __API(ErrorNotPermitted), __API(ErrorNotReady),
  __API(ErrorNotSupported), __API(ErrorOutOfMemory),
  __API(ErrorPeerAccessAlreadyEnabled), __API(ErrorPeerAccessNotEnabled),
  __API(ErrorPeerAccessUnsupported), __API(ErrorSetOnActiveProcess),
  __API(ErrorUnsupportedLimit), __API(ErrorUnknown) = 999
} __API(Error_t);

enum __API(MemcpyKind) {
  __API(MemcpyHostToHost), __API(MemcpyHostToDevice), __API(MemcpyDeviceToHost),
  __API(MemcpyDeviceToDevice), __API(MemcpyDefault)
};
enum __API(MemoryType) {
  __API(MemoryTypeUnregistered), __API(MemoryTypeHost), __API(MemoryTypeDevice),
  __API(MemoryTypeManaged)
};
enum __API(MemoryAdvise) {
  __API(MemAdviseSetReadMostly) = 1, __API(MemAdviseUnsetReadMostly),
  __API(MemAdviseSetPreferredLocation), __API(MemAdviseUnsetPreferredLocation),
  __API(MemAdviseSetAccessedBy), __API(MemAdviseUnsetAccessedBy)
};
enum __API(FuncCache) {
  __API(FuncCachePreferNone), __API(FuncCachePreferShared),
  __API(FuncCachePreferL1), __API(FuncCachePreferEqual)
};
enum __API(FuncAttribute) {
  __API(FuncAttributeMaxDynamicSharedMemorySize) = 8,
  __API(FuncAttributePreferredSharedMemoryCarveout)
};
enum __API(SharedMemConfig) {
  __API(SharedMemBankSizeDefault), __API(SharedMemBankSizeFourByte),
  __API(SharedMemBankSizeEightByte)
};
enum __API(Limit) {
  __API(LimitStackSize), __API(LimitPrintfFifoSize), __API(LimitMallocHeapSize)
};
enum __API(ComputeMode) {
  __API(ComputeModeDefault), __API(ComputeModeExclusive),
  __API(ComputeModeProhibited), __API(ComputeModeExclusiveProcess)
};
enum __API(StreamCaptureMode) {
  __API(StreamCaptureModeGlobal), __API(StreamCaptureModeThreadLocal),
  __API(StreamCaptureModeRelaxed)
};
enum __API(StreamCaptureStatus) {
  __API(StreamCaptureStatusNone), __API(StreamCaptureStatusActive),
  __API(StreamCaptureStatusInvalidated)
};
enum __ATTRIBUTE_TYPE {
  __ATTRIBUTE(MaxThreadsPerBlock) = 1, __ATTRIBUTE(MaxBlockDimX),
  __ATTRIBUTE(MaxBlockDimY), __ATTRIBUTE(MaxBlockDimZ), __ATTRIBUTE(MaxGridDimX),
  __ATTRIBUTE(MaxGridDimY), __ATTRIBUTE(MaxGridDimZ),
  __ATTRIBUTE(MaxSharedMemoryPerBlock), __ATTRIBUTE(TotalConstantMemory),
  __ATTRIBUTE(WarpSize), __ATTRIBUTE(MaxPitch), __ATTRIBUTE(MaxRegistersPerBlock),
  __ATTRIBUTE(ClockRate), __ATTRIBUTE(CanMapHostMemory),
  __ATTRIBUTE(ComputeCapabilityMajor), __ATTRIBUTE(ComputeCapabilityMinor),
  __ATTRIBUTE(ComputeMode), __ATTRIBUTE(ConcurrentKernels),
  __ATTRIBUTE(ConcurrentManagedAccess), __ATTRIBUTE(CooperativeLaunch),
  __ATTRIBUTE(EccEnabled), __ATTRIBUTE(GlobalMemoryBusWidth), __ATTRIBUTE(Integrated),
  __ATTRIBUTE(KernelExecTimeout), __ATTRIBUTE(L2CacheSize), __ATTRIBUTE(ManagedMemory),
  __ATTRIBUTE(MaxBlocksPerMultiprocessor), __ATTRIBUTE(MaxRegistersPerMultiprocessor),
  __ATTRIBUTE(MaxSharedMemoryPerBlockOptin),
  __ATTRIBUTE(MaxSharedMemoryPerMultiprocessor),
  __ATTRIBUTE(MaxThreadsPerMultiProcessor), __ATTRIBUTE(MemoryBusWidth),
  __ATTRIBUTE(MemoryClockRate), __ATTRIBUTE(MemoryPoolsSupported),
  __ATTRIBUTE(MultiProcessorCount), __ATTRIBUTE(MultiprocessorCount),
  __ATTRIBUTE(PciBusId), __ATTRIBUTE(PciDeviceId), __ATTRIBUTE(UnifiedAddressing)
};

// Flags.
enum : unsigned {
  __API(HostAllocDefault) = 0, __API(HostAllocPortable) = 1,
  __API(HostAllocMapped) = 2, __API(HostAllocWriteCombined) = 4,
  __API(HostRegisterDefault) = 0, __API(HostRegisterPortable) = 1,
  __API(HostRegisterMapped) = 2,
  __API(MemAttachGlobal) = 1, __API(MemAttachHost) = 2, __API(MemAttachSingle) = 4,
  __API(StreamDefault) = 0, __API(StreamNonBlocking) = 1,
  __API(EventDefault) = 0, __API(EventBlockingSync) = 1,
  __API(EventDisableTiming) = 2, __API(EventInterprocess) = 4,
  __API(DeviceScheduleAuto) = 0, __API(DeviceScheduleSpin) = 1,
  __API(DeviceScheduleYield) = 2, __API(DeviceScheduleBlockingSync) = 4,
  __API(DeviceBlockingSync) = 4, __API(DeviceMapHost) = 8,
  __API(DeviceLmemResizeToMax) = 16,
  __API(ArrayDefault) = 0, __API(ArrayLayered) = 1, __API(ArraySurfaceLoadStore) = 2,
  __API(OccupancyDefault) = 0
};
enum : int { __API(CpuDeviceId) = -1, __API(InvalidDeviceId) = -2 };

typedef struct __HANDLE(stream) *__API(Stream_t);
typedef struct __HANDLE(event) *__API(Event_t);
typedef struct __HANDLE(graph) *__API(Graph_t);
typedef struct __HANDLE(graphExec) *__API(GraphExec_t);
typedef struct __HANDLE(graphNode) *__API(GraphNode_t);
typedef struct __API(Array) *__API(Array_t);
typedef const struct __API(Array) *__API(Array_const_t);
typedef void (*__API(HostFn_t))(void *);
typedef void (*__API(StreamCallback_t))(__API(Stream_t), __API(Error_t), void *);
extern const __API(Stream_t) __API(StreamLegacy), __API(StreamPerThread);

struct __PROPERTIES {
  char name[256], gcnArchName[256];
  struct { char bytes[16]; } uuid;
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock, sharedMemPerBlockOptin,
      sharedMemPerMultiprocessor, maxSharedMemoryPerMultiProcessor, memPitch,
      textureAlignment, texturePitchAlignment, surfaceAlignment;
  int major, minor, warpSize, regsPerBlock, regsPerMultiprocessor,
      multiProcessorCount, maxThreadsPerBlock, maxThreadsPerMultiProcessor,
      maxBlocksPerMultiProcessor, maxThreadsDim[3], maxGridSize[3], clockRate,
      memoryClockRate, memoryBusWidth, l2CacheSize, computeMode, deviceOverlap,
      asyncEngineCount, concurrentKernels, kernelExecTimeoutEnabled, integrated,
      canMapHostMemory, unifiedAddressing, managedMemory, concurrentManagedAccess,
      pageableMemoryAccess, cooperativeLaunch, cooperativeMultiDeviceLaunch,
      computePreemptionSupported, streamPrioritiesSupported, globalL1CacheSupported,
      localL1CacheSupported, memoryPoolsSupported, isMultiGpuBoard, ECCEnabled,
      tccDriver, pciBusID, pciDeviceID, pciDomainID, maxTexture1D, maxTexture1DLinear,
      maxTexture2D[2], maxTexture3D[3], maxTexture1DLayered[2], maxTexture2DLayered[3];
};
struct __API(FuncAttributes) {
  size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
  int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion,
      maxDynamicSharedSizeBytes, preferredShmemCarveout;
};
struct __API(PointerAttributes) {
  __API(MemoryType) type;
  int device;
  void *devicePointer, *hostPointer;
};
struct __API(Extent) { size_t width, height, depth; };
struct __API(Pos) { size_t x, y, z; };
struct __API(PitchedPtr) { void *ptr; size_t pitch, xsize, ysize; };
struct __API(Memcpy3DParms) {
  __API(Array_t) srcArray;
  __API(Pos) srcPos;
  __API(PitchedPtr) srcPtr;
  __API(Array_t) dstArray;
  __API(Pos) dstPos;
  __API(PitchedPtr) dstPtr;
  __API(Extent) extent;
  __API(MemcpyKind) kind;
};
__API(Extent) __MAKE(Extent)(size_t, size_t, size_t);
__API(Pos) __MAKE(Pos)(size_t, size_t, size_t);
__API(PitchedPtr) __MAKE(PitchedPtr)(void *, size_t, size_t, size_t);

// Textures. A file may set them up for one kernel, and still have others.
typedef unsigned long long __API(TextureObject_t), __API(SurfaceObject_t);
enum { __API(TextureType1D) = 1, __API(TextureType2D), __API(TextureType3D) };
enum __API(TextureReadMode) { __API(ReadModeElementType), __API(ReadModeNormalizedFloat) };
enum __API(TextureFilterMode) { __API(FilterModePoint), __API(FilterModeLinear) };
enum __API(TextureAddressMode) {
  __API(AddressModeWrap), __API(AddressModeClamp), __API(AddressModeMirror),
  __API(AddressModeBorder)
};
enum __API(SurfaceBoundaryMode) {
  __API(BoundaryModeZero), __API(BoundaryModeClamp), __API(BoundaryModeTrap)
};
enum __API(ChannelFormatKind) {
  __API(ChannelFormatKindSigned), __API(ChannelFormatKindUnsigned),
  __API(ChannelFormatKindFloat), __API(ChannelFormatKindNone)
};
enum __API(ResourceType) {
  __API(ResourceTypeArray), __API(ResourceTypeMipmappedArray),
  __API(ResourceTypeLinear), __API(ResourceTypePitch2D)
};
struct __API(ChannelFormatDesc) { int x, y, z, w; __API(ChannelFormatKind) f; };
struct __API(ResourceDesc) {
  __API(ResourceType) resType;
  union {
    struct { __API(Array_t) array; } array;
    struct { void *devPtr; __API(ChannelFormatDesc) desc; size_t sizeInBytes; } linear;
    struct {
      void *devPtr;
      __API(ChannelFormatDesc) desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
  } res;
};
struct __API(TextureDesc) {
  __API(TextureAddressMode) addressMode[3];
  __API(TextureFilterMode) filterMode;
  __API(TextureReadMode) readMode;
  int sRGB, normalizedCoords;
  float borderColor[4];
};

#define __STATUS __API(Error_t)
#define __STREAM __API(Stream_t)
#define __EVENT __API(Event_t)
#define __KIND __API(MemcpyKind)

extern "C" {
// Errors, versions and devices.
__STATUS __API(GetLastError)();
__STATUS __API(PeekAtLastError)();
const char *__API(GetErrorName)(__STATUS);
const char *__API(GetErrorString)(__STATUS);
__STATUS __API(DriverGetVersion)(int *);
__STATUS __API(RuntimeGetVersion)(int *);
__STATUS __API(ProfilerStart)();
__STATUS __API(ProfilerStop)();
__STATUS __API(ChooseDevice)(int *, const __PROPERTIES *);
__STATUS __API(GetDevice)(int *);
__STATUS __API(GetDeviceCount)(int *);
__STATUS __API(GetDeviceFlags)(unsigned *);
__STATUS __API(GetDeviceProperties)(__PROPERTIES *, int);
__STATUS __API(SetDevice)(int);
__STATUS __API(SetDeviceFlags)(unsigned);
__STATUS __API(DeviceCanAccessPeer)(int *, int, int);
__STATUS __API(DeviceDisablePeerAccess)(int);
__STATUS __API(DeviceEnablePeerAccess)(int, unsigned);
__STATUS __API(DeviceGetAttribute)(int *, __ATTRIBUTE_TYPE, int);
__STATUS __API(DeviceGetCacheConfig)(__API(FuncCache) *);
__STATUS __API(DeviceGetLimit)(size_t *, __API(Limit));
__STATUS __API(DeviceGetPCIBusId)(char *, int, int);
__STATUS __API(DeviceGetStreamPriorityRange)(int *, int *);
__STATUS __API(DeviceReset)();
__STATUS __API(DeviceSetCacheConfig)(__API(FuncCache));
__STATUS __API(DeviceSetLimit)(__API(Limit), size_t);
__STATUS __API(DeviceSetSharedMemConfig)(__API(SharedMemConfig));
__STATUS __API(DeviceSynchronize)();
__STATUS __API(ThreadExit)();
__STATUS __API(ThreadSynchronize)();

// Memory.
__STATUS __API(Malloc)(void **, size_t);
__STATUS __API(Malloc3D)(__API(PitchedPtr) *, __API(Extent));
__STATUS __API(MallocAsync)(void **, size_t, __STREAM);
__STATUS __API(MallocHost)(void **, size_t);
__STATUS __API(MallocManaged)(void **, size_t, unsigned = __API(MemAttachGlobal));
__STATUS __API(MallocPitch)(void **, size_t *, size_t, size_t);
__STATUS __API(HostAlloc)(void **, size_t, unsigned);
__STATUS __API(HostGetDevicePointer)(void **, void *, unsigned);
__STATUS __API(HostRegister)(void *, size_t, unsigned);
__STATUS __API(HostUnregister)(void *);
__STATUS __API(Free)(void *);
__STATUS __API(FreeAsync)(void *, __STREAM);
__STATUS __API(FreeHost)(void *);
__STATUS __API(MemAdvise)(const void *, size_t, __API(MemoryAdvise), int);
__STATUS __API(MemGetInfo)(size_t *, size_t *);
__STATUS __API(MemPrefetchAsync)(const void *, size_t, int, __STREAM = 0);
__STATUS __API(PointerGetAttributes)(__API(PointerAttributes) *, const void *);
__STATUS __API(Memcpy)(void *, const void *, size_t, __KIND);
__STATUS __API(MemcpyAsync)(void *, const void *, size_t, __KIND, __STREAM = 0);
__STATUS __API(Memcpy2D)(void *, size_t, const void *, size_t, size_t, size_t, __KIND);
__STATUS __API(Memcpy2DAsync)(void *, size_t, const void *, size_t, size_t, size_t,
                              __KIND, __STREAM = 0);
__STATUS __API(Memcpy3D)(const __API(Memcpy3DParms) *);
__STATUS __API(Memcpy3DAsync)(const __API(Memcpy3DParms) *, __STREAM = 0);
__STATUS __API(MemcpyPeer)(void *, int, const void *, int, size_t);
__STATUS __API(MemcpyPeerAsync)(void *, int, const void *, int, size_t, __STREAM = 0);
__STATUS __API(Memset)(void *, int, size_t);
__STATUS __API(MemsetAsync)(void *, int, size_t, __STREAM = 0);
__STATUS __API(Memset2D)(void *, size_t, int, size_t, size_t);
__STATUS __API(Memset2DAsync)(void *, size_t, int, size_t, size_t, __STREAM = 0);
__STATUS __API(Memset3D)(__API(PitchedPtr), int, __API(Extent));

// Streams, events and graphs.
__STATUS __API(StreamAddCallback)(__STREAM, __API(StreamCallback_t), void *, unsigned);
__STATUS __API(StreamAttachMemAsync)(__STREAM, void *, size_t = 0,
                                     unsigned = __API(MemAttachSingle));
__STATUS __API(StreamBeginCapture)(__STREAM, __API(StreamCaptureMode));
__STATUS __API(StreamCreate)(__STREAM *);
__STATUS __API(StreamCreateWithFlags)(__STREAM *, unsigned);
__STATUS __API(StreamCreateWithPriority)(__STREAM *, unsigned, int);
__STATUS __API(StreamDestroy)(__STREAM);
__STATUS __API(StreamEndCapture)(__STREAM, __API(Graph_t) *);
__STATUS __API(StreamIsCapturing)(__STREAM, __API(StreamCaptureStatus) *);
__STATUS __API(StreamQuery)(__STREAM);
__STATUS __API(StreamSynchronize)(__STREAM);
__STATUS __API(StreamWaitEvent)(__STREAM, __EVENT, unsigned = 0);
__STATUS __API(EventCreate)(__EVENT *, unsigned = 0);
__STATUS __API(EventCreateWithFlags)(__EVENT *, unsigned);
__STATUS __API(EventDestroy)(__EVENT);
__STATUS __API(EventElapsedTime)(float *, __EVENT, __EVENT);
__STATUS __API(EventQuery)(__EVENT);
__STATUS __API(EventRecord)(__EVENT, __STREAM = 0);
__STATUS __API(EventSynchronize)(__EVENT);
__STATUS __API(GraphCreate)(__API(Graph_t) *, unsigned);
__STATUS __API(GraphDestroy)(__API(Graph_t));
__STATUS __API(GraphExecDestroy)(__API(GraphExec_t));
__STATUS __API(GraphLaunch)(__API(GraphExec_t), __STREAM);
__STATUS __API(LaunchHostFunc)(__STREAM, __API(HostFn_t), void *);

// Arrays and textures.
__STATUS __API(MallocArray)(__API(Array_t) *, const __API(ChannelFormatDesc) *, size_t,
                            size_t = 0, unsigned = 0);
__STATUS __API(Malloc3DArray)(__API(Array_t) *, const __API(ChannelFormatDesc) *,
                              __API(Extent), unsigned = 0);
__STATUS __API(FreeArray)(__API(Array_t));
__STATUS __API(MemcpyToArray)(__API(Array_t), size_t, size_t, const void *, size_t, __KIND);
__STATUS __API(Memcpy2DToArray)(__API(Array_t), size_t, size_t, const void *, size_t,
                                size_t, size_t, __KIND);
__STATUS __API(CreateTextureObject)(__API(TextureObject_t) *, const __API(ResourceDesc) *,
                                    const __API(TextureDesc) *, const void *);
__STATUS __API(DestroyTextureObject)(__API(TextureObject_t));
__STATUS __API(CreateSurfaceObject)(__API(SurfaceObject_t) *, const __API(ResourceDesc) *);
__STATUS __API(DestroySurfaceObject)(__API(SurfaceObject_t));
__API(ChannelFormatDesc) __API(CreateChannelDesc)(int, int, int, int,
                                                  __API(ChannelFormatKind));

// What Clang checks the operands of <<<...>>> against.
__STATUS __API(ConfigureCall)(dim3, dim3, size_t = 0, __STREAM = 0);
} // extern "C"

// These take a pointer to any type, a kernel or a device variable. Naming a
// kernel template's instance here is enough to get it into the module.
using __spirv_cuda::__address;
using __spirv_cuda::__result_pointer;
using __spirv_cuda::__symbol;
__STATUS __API(Malloc)(__result_pointer, size_t);
__STATUS __API(MallocAsync)(__result_pointer, size_t, __STREAM);
__STATUS __API(MallocHost)(__result_pointer, size_t, unsigned = 0);
__STATUS __API(MallocManaged)(__result_pointer, size_t, unsigned = __API(MemAttachGlobal));
__STATUS __API(MallocPitch)(__result_pointer, size_t *, size_t, size_t);
__STATUS __API(HostAlloc)(__result_pointer, size_t, unsigned);
__STATUS __API(HostGetDevicePointer)(__result_pointer, void *, unsigned);
__STATUS __API(GetSymbolAddress)(void **, __symbol);
__STATUS __API(GetSymbolSize)(size_t *, __symbol);
__STATUS __API(MemcpyToSymbol)(__symbol, const void *, size_t, size_t = 0,
                               __KIND = __API(MemcpyHostToDevice));
__STATUS __API(MemcpyToSymbolAsync)(__symbol, const void *, size_t, size_t = 0,
                                    __KIND = __API(MemcpyHostToDevice), __STREAM = 0);
__STATUS __API(MemcpyFromSymbol)(void *, __symbol, size_t, size_t = 0,
                                 __KIND = __API(MemcpyDeviceToHost));
__STATUS __API(MemcpyFromSymbolAsync)(void *, __symbol, size_t, size_t = 0,
                                      __KIND = __API(MemcpyDeviceToHost), __STREAM = 0);
__STATUS __API(FuncGetAttributes)(__API(FuncAttributes) *, __address);
__STATUS __API(FuncSetAttribute)(__address, __API(FuncAttribute), int);
__STATUS __API(FuncSetCacheConfig)(__address, __API(FuncCache));
__STATUS __API(FuncSetSharedMemConfig)(__address, __API(SharedMemConfig));
__STATUS __API(LaunchKernel)(__address, dim3, dim3, void **, size_t = 0, __STREAM = 0);
__STATUS __API(LaunchCooperativeKernel)(__address, dim3, dim3, void **, size_t = 0,
                                        __STREAM = 0);
__STATUS __API(OccupancyMaxActiveBlocksPerMultiprocessor)(int *, __address, int, size_t);
__STATUS __API(OccupancyMaxPotentialBlockSize)(int *, int *, __address, size_t = 0,
                                               int = 0);
__STATUS __API(GraphInstantiate)(__API(GraphExec_t) *, __API(Graph_t),
                                 unsigned long long = 0);
__STATUS __API(GraphInstantiate)(__API(GraphExec_t) *, __API(Graph_t),
                                 __API(GraphNode_t) *, char *, size_t);
template <class> __API(ChannelFormatDesc) __API(CreateChannelDesc)();
__STATUS __API(BindTexture)(size_t *, __symbol, const void *, ...);
__STATUS __API(BindTexture2D)(size_t *, __symbol, const void *, ...);
__STATUS __API(BindTextureToArray)(__symbol, __API(Array_const_t), ...);
__STATUS __API(UnbindTexture)(__symbol);
// clang-format on

#undef __STATUS
#undef __STREAM
#undef __EVENT
#undef __KIND
#undef __API
#undef __ATTRIBUTE
#undef __ATTRIBUTE_TYPE
#undef __HANDLE
#undef __MAKE
#undef __PROPERTIES
