// DEFINE: %{cc1} = clang -cc1 -triple spirv64 -aux-triple x86_64-pc-linux-gnu -fcuda-is-device
// RUN: %{cc1} -x cuda -emit-llvm %s -o - | FileCheck %s
// RUN: %{cc1} -x hip -emit-llvm %s -o - | FileCheck %s
// RUN: %check-spirv %s -x cuda -O0 -fno-discard-value-names | FileCheck %s --check-prefix=SPIRV
// RUN: %check-spirv %s -x hip -O0 -fno-discard-value-names | FileCheck %s --check-prefix=SPIRV

// SPIRV-DAG: %in_device = OpVariable {{.*}} CrossWorkgroup
// SPIRV-DAG: %in_constant = OpVariable {{.*}} CrossWorkgroup
// SPIRV-DAG: %in_shared = OpVariable {{.*}} Workgroup
// SPIRV:      %plain = OpFunction %_ptr_Generic_
// SPIRV-NEXT: OpFunctionParameter %_ptr_Generic_
// SPIRV:      %k = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_
// SPIRV:      = OpVariable %_ptr_Function_uint Function

// CHECK-DAG: @in_device = {{.*}}addrspace(1)
__attribute__((device)) int in_device;
// CHECK-DAG: @in_constant = {{.*}}addrspace(1)
__attribute__((constant)) int in_constant;
// CHECK-DAG: @in_shared = {{.*}}addrspace(3)
__attribute__((shared)) int in_shared;

// CHECK-DAG: @.str = {{.*}}addrspace(1) constant
// CHECK: define spir_func ptr addrspace(4) @plain(ptr addrspace(4)
extern "C" __attribute__((device)) const char *plain(int *p) { return "text"; }

// CHECK: define spir_kernel void @k(ptr addrspace(1)
// CHECK: %on_stack = alloca i32, align 4{{$}}
extern "C" __attribute__((global)) void k(int *p) {
  int on_stack = in_shared;
  plain(&on_stack);
}
