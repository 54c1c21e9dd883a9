// The fork leaves a command that brings its own SDK, as chipStar's do, to Clang's tool chain for
// the translator. Our clang has no other way than its own, and nor has a command for SPIR-V itself.
// DEFINE: %{sdk} = --offload=spirv64 --hip-path=%S -nogpuinc -nogpulib
// RUN: clang --target=x86_64-linux-gnu %{sdk} -c %s -### 2>&1 \
// RUN:   | FileCheck %s --check-prefix=%if fork %{TRANSLATOR%} %else %{MODULE%}
// RUN: clang --target=spirv64 %{sdk} -c %s -### 2>&1 | FileCheck %s --check-prefix=MODULE
// RUN: clang --target=x86_64-linux-gnu --offload=spirv64 -c %s -### 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MODULE

// MODULE: "-triple" "spirv64" "-aux-triple" "x86_64-{{.*}}" "-emit-obj"
// MODULE-NOT: "-cc1"
// TRANSLATOR: "-triple" "spirv64" {{.*}} "-mlong-double-64"
// TRANSLATOR: llvm-spirv
// TRANSLATOR: "-triple" "x86_64-{{.*}}" "-fcuda-include-gpubinary"
