// The device lays types out as its host does.
// DEFINE: %{cc1} = clang -cc1 -fcuda-is-device -fsyntax-only %s
// RUN: %{cc1} -triple spirv64 -aux-triple x86_64-pc-linux-gnu -DLONG=8 -DWCHAR=4 -DLONG_DOUBLE=16
// RUN: %{cc1} -triple spirv64 -aux-triple x86_64-pc-windows-msvc -DLONG=4 -DWCHAR=2 -DLONG_DOUBLE=8
// RUN: %{cc1} -triple spirv32 -aux-triple i386-pc-linux-gnu -DLONG=4 -DWCHAR=4 -DLONG_DOUBLE=12

// RUN: not %{cc1} -triple spirv32 -aux-triple x86_64-pc-linux-gnu 2>&1 | FileCheck %s
// CHECK: error: device 'spirv32{{.*}}' and host 'x86_64-pc-linux-gnu' have pointers of different widths

static_assert(sizeof(long) == LONG);
static_assert(sizeof(wchar_t) == WCHAR);
static_assert(sizeof(long double) == LONG_DOUBLE);
static_assert(sizeof(sizeof(int)) == sizeof(void *));
