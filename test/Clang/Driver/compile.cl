// The driver needs no flag but -c, and no other program.
// RUN: rm -rf %t && mkdir -p %t/include && cd %t
// RUN: echo '#define FROM_HEADER 40' > include/value.h
// DEFINE: %{clang} = env PATH=%t %bin/clang -Iinclude -DFROM_FLAG=2 %s

// RUN: %{clang} -target spirv64 -c -o k.spv -MD && spirv-val k.spv
// RUN: FileCheck %s --check-prefix=DEPENDS < k.d
// DEPENDS: k.spv:
// DEPENDS: include/value.h

// The default target is spirv64, which "spirv" also stands for.
// RUN: %{clang} -c -o - | cmp k.spv
// RUN: %{clang} -target spirv -c -o - | cmp k.spv

// RUN: %check-spirv %s -Iinclude -DFROM_FLAG=2 -target spirv32v1.2 | FileCheck %s
// CHECK: OpMemoryModel Physical32 OpenCL
// CHECK: OpConstant {{%[^ ]+}} 42

// RUN: %{clang} -O0 -S -emit-llvm -o - | FileCheck %s --check-prefix=O0
// RUN: %{clang} -O2 -S -emit-llvm -o - | FileCheck %s --check-prefix=O2
// O0: alloca
// O2-NOT: alloca
// O2: store i32 42

// RUN: %{clang} -E | FileCheck %s --check-prefix=PREPROCESSED
// PREPROCESSED: *out = 40 + 2;

// RUN: echo '-c -o from-file.spv' > flags
// RUN: %{clang} @flags && cmp k.spv from-file.spv

#include "value.h"

kernel void k(global int *out) { *out = FROM_HEADER + FROM_FLAG; }
