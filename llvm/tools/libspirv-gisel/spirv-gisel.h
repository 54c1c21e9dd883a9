/*===- spirv-gisel.h - Compile LLVM IR to SPIR-V in memory --------*- C -*-===*\
|*                                                                            *|
|* Part of the LLVM Project, under the Apache License v2.0 with LLVM          *|
|* Exceptions.                                                                *|
|* See https://llvm.org/LICENSE.txt for license information.                  *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

/* Any thread may call any function at any time, and none exits, aborts or
 * prints. Later versions only add functions, options and enumerators. */

#ifndef SPIRV_GISEL_H
#define SPIRV_GISEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a compilation gave. It owns the words and the messages. */
typedef struct SpirvGiselResult SpirvGiselResult;

/** Every value but zero is a failure, as will be any that is added. */
typedef enum SpirvGiselStatus {
  SpirvGiselSuccess = 0,
  /** An option is unknown or has a bad value, or a pointer is null. */
  SpirvGiselBadArgument = 1,
  /** The input is not valid IR, or SPIR-V cannot express it. */
  SpirvGiselBadInput = 2,
  /** LLVM met a fatal error, crashed or ran out of memory. The compilation's
   * memory is lost, but the library can still be used. */
  SpirvGiselAbandoned = 3
} SpirvGiselStatus;

typedef enum SpirvGiselSeverity {
  SpirvGiselError = 0,
  SpirvGiselWarning = 1
} SpirvGiselSeverity;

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

SpirvGiselStatus spirvGiselGetStatus(const SpirvGiselResult *Result);

/** Returns the module, or null after a failure. */
const uint32_t *spirvGiselGetWords(const SpirvGiselResult *Result);
size_t spirvGiselGetWordCount(const SpirvGiselResult *Result);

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
