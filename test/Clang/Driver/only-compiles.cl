// Our clang has no analyser, loads no plugin and runs no other program. The fork's is a whole Clang.
// UNSUPPORTED: fork
// RUN: rm -rf %t && mkdir %t && cd %t

// RUN: not clang --analyze %s -o k.spv 2>&1 | FileCheck %s --check-prefix=ANALYZE
// ANALYZE: error: this clang only preprocesses, checks and compiles

// RUN: not clang -target x86_64-linux-gnu -x c %s -o k.spv 2>&1 | FileCheck %s --check-prefix=PROGRAM
// PROGRAM: clang: error: this needs '{{.*}}ld', but this clang runs no other program
// RUN: not test -e k.spv

// RUN: clang -fsyntax-only -fplugin=a.so %s 2>&1 | grep 'warning: this clang loads no plugins'
// RUN: clang -fsyntax-only -fpass-plugin=a.so %s 2>&1 | grep 'loads no plugins'

kernel void k(void) {}
