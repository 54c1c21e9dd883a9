// Device code goes through Clang's offload actions, and yet has the outputs of any other source.
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.hip && cp %s c.cu && touch k.h
// RUN: echo 'kernel void other(global int *p) { *p = 1; }' > o.cl
// DEFINE: %{clang} = clang -Werror -nogpuinc

// RUN: %{clang} -ccc-print-phases k.hip o.cl 2>&1 | FileCheck %s --check-prefix=PHASES
// PHASES: input, "k.hip", hip, (device-hip)
// PHASES: input, "o.cl", cl{{$}}
// PHASES: linker

// RUN: %{clang} -c k.hip c.cu && spirv-val k.o && spirv-val c.o
// RUN: %{clang} -S -emit-llvm k.hip && grep spir_kernel k.ll
// RUN: %{clang} k.hip o.cl -Xlinker --create-library && spirv-dis a.out | grep -c OpEntryPoint | grep 2

// RUN: %{clang} -M k.hip | FileCheck %s --check-prefix=RULE -DRESULT=k.o
// RUN: %{clang} -MMD -c k.hip -o a.spv && FileCheck %s --check-prefix=RULE -DRESULT=a.spv < a.d
// RUN: %{clang} -MD -MF rule -c k.hip && FileCheck %s --check-prefix=RULE -DRESULT=k.o < rule
// RULE: [[RESULT]]: k.hip k.h

// RUN: %{clang} -ftime-trace -c k.hip -o a.spv -### 2>&1 | grep -F '"-ftime-trace=a.json"'
// RUN: %{clang} -ftime-trace=trace -c c.cu -### 2>&1 | grep -F '"-ftime-trace=trace"'

// A question is only answered, and the driver's complaints are made once.
// RUN: %{clang} -dumpversion k.hip -o none && not test -e none
// RUN: not %{clang} -c k.hip -fno-such-flag 2>&1 | grep 'unknown argument' | count 1
// RUN: not %{clang} -c k.hip -L. -v 2>&1 | grep 'argument unused' | count 1
// RUN: not %{clang} -c missing.hip 2>&1 | grep "no such file or directory: 'missing.hip'"

#include "k.h"
__attribute__((global)) void fill(int *p) { *p = 1; }
