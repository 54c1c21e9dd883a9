/*===- spirv-gisel.h - Compile to SPIR-V in memory ----------------*- C -*-===*\
|*                                                                            *|
|* Part of the LLVM Project, under the Apache License v2.0 with LLVM          *|
|* Exceptions.                                                                *|
|* See https://llvm.org/LICENSE.txt for license information.                  *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

/* Any thread may call any function at any time, and none exits, aborts or
 * prints. Later versions only add functions, options and enumerators.
 *
 * libspirv-gisel-clang has all of these functions. libspirv-gisel, which is
 * half its size, lacks only spirvGiselCompileSource. Link one or the other. */

#ifndef SPIRV_GISEL_H
#define SPIRV_GISEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a compilation gave. It owns the words, messages and symbols. */
typedef struct SpirvGiselResult SpirvGiselResult;

/** Every value but zero is a failure, as will be any that is added. */
typedef enum SpirvGiselStatus {
  SpirvGiselSuccess = 0,
  /** An option is unknown or has a bad value, or a pointer is null. */
  SpirvGiselBadArgument = 1,
  /** The input is not valid, or SPIR-V cannot express it. */
  SpirvGiselBadInput = 2,
  /** LLVM met a fatal error, crashed or ran out of memory. The compilation's
   * memory is lost, but the library can still be used. */
  SpirvGiselAbandoned = 3
} SpirvGiselStatus;

typedef enum SpirvGiselSeverity {
  SpirvGiselError = 0,
  SpirvGiselWarning = 1
} SpirvGiselSeverity;

/** A file in memory. Its bytes need no terminator and no alignment. */
typedef struct SpirvGiselFile {
  const char *Name;
  const void *Data;
  size_t Size;
} SpirvGiselFile;

/** Returns the library's version, such as "0.1.0". */
const char *spirvGiselGetVersion(void);

/** Compiles \p Size bytes of text IR or bitcode, which need no terminator and
 * no alignment. Messages call the input \p Name, which may be null. The options
 * are spelt as for llc, one to a string: "-mtriple=spirv64v1.2".
 *
 * Returns null only for lack of memory. The other functions take that as an
 * abandoned compilation without messages. */
SpirvGiselResult *spirvGiselCompile(const void *Input, size_t Size,
                                    const char *Name,
                                    const char *const *Options,
                                    size_t OptionCount);

/** Compiles OpenCL C, C++ for OpenCL, CUDA, HIP or HLSL. The option -x, or else
 * the end of \p Name, gives the language. The options are spelt as for clang.
 * The source may include each of \p Headers by its name. The rest is as for
 * spirvGiselCompile. */
SpirvGiselResult *
spirvGiselCompileSource(const void *Source, size_t Size, const char *Name,
                        const char *const *Options, size_t OptionCount,
                        const SpirvGiselFile *Headers, size_t HeaderCount);

/** Links SPIR-V modules, and IR, which it first compiles with the options. The
 * names are for messages, and may be null. */
SpirvGiselResult *spirvGiselLink(const SpirvGiselFile *Modules,
                                 size_t ModuleCount, const char *const *Options,
                                 size_t OptionCount);

SpirvGiselStatus spirvGiselGetStatus(const SpirvGiselResult *Result);

/** Returns the module, or null after a failure. */
const uint32_t *spirvGiselGetWords(const SpirvGiselResult *Result);
size_t spirvGiselGetWordCount(const SpirvGiselResult *Result);

/** Returns what the module calls the kernel or variable that the option
 * --symbol=NAME asked for, such as "_Z5scaleIfEvPT_" for "scale<float>".
 * Returns null for any other name, and after a failure. */
const char *spirvGiselGetSymbol(const SpirvGiselResult *Result,
                                const char *Name);

size_t spirvGiselGetMessageCount(const SpirvGiselResult *Result);

/** Returns "place: cause", or null if there is no such message. Stores its
 * severity, unless \p Severity is null. */
const char *spirvGiselGetMessage(const SpirvGiselResult *Result, size_t Index,
                                 SpirvGiselSeverity *Severity);

void spirvGiselDispose(SpirvGiselResult *Result);

#ifdef __cplusplus
}
#endif

#endif /* SPIRV_GISEL_H */
