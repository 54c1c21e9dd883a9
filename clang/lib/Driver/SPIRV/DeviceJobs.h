//===- DeviceJobs.h - Offload actions that end in a module ------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's offloading embeds device code in a host program, or leaves it as a
// by-product. Here it is the result: each file gets the steps, the names and
// the link that an OpenCL file would, as actions for the device.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICEJOBS_H
#define LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICEJOBS_H

#include "clang/Driver/Driver.h"

namespace clang::driver::spirv {

/// Adds to \p C the actions that take \p Inputs through \p Device.
void buildDeviceActions(Compilation &C, const ToolChain &Device,
                        const Driver::InputList &Inputs);

/// Makes the jobs of those actions.
void buildDeviceJobs(Compilation &C);

} // namespace clang::driver::spirv

#endif // LLVM_CLANG_LIB_DRIVER_SPIRV_DEVICEJOBS_H
