// What cannot be compiled gets an error, exit status 1, no stack dump and no output.
// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{clang} = sh -c 'clang -o k.spv "$@" 2>&1; echo "status $?"; ls' --
// DEFINE: %{check} = FileCheck %s --implicit-check-not='Stack dump' --implicit-check-not=k.spv

// RUN: %{clang} -c -DBODY=oops %s | %{check} --check-prefixes=SOURCE,ALL
// SOURCE: error: use of undeclared identifier 'oops'

// RUN: %{clang} -c -DBODY='__asm__ volatile("nop")' %s | %{check} --check-prefixes=BACKEND,ALL
// BACKEND: errors.cl:{{[0-9]+}}:{{[0-9]+}}: error:

// RUN: %{clang} -c missing.cl | %{check} --check-prefixes=MISSING,ALL
// MISSING: clang: error: no such file or directory: 'missing.cl'

// RUN: %{clang} -c -DBODY= -Xclang -target-cpu -Xclang gfx900 %s \
// RUN:   | %{check} --check-prefixes=CPU,ALL
// CPU: error: unknown target CPU 'gfx900'

// ALL: status 1

kernel void k(void) { BODY; }
