// RUN: clang -cc1 -triple spirv64 -aux-triple x86_64-pc-linux-gnu -fsycl-is-device \
// RUN:   -disable-llvm-passes -emit-llvm %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: %check-spirv %t.ll | FileCheck %s --check-prefix=SPIRV

// SPIRV:      %in_private = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_Function_
// SPIRV:      %in_global = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_
// SPIRV:      %in_local = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_Workgroup_
// SPIRV:      %plain = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_Generic_
// SPIRV:      %on_device = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_
// SPIRV:      %on_host = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_

extern "C" {
// CHECK: @in_private(ptr noundef
[[clang::sycl_external]] void in_private(__attribute__((opencl_private)) int *p) {}
// CHECK: @in_global(ptr addrspace(1)
[[clang::sycl_external]] void in_global(__attribute__((opencl_global)) int *p) {}
// CHECK: @in_local(ptr addrspace(3)
[[clang::sycl_external]] void in_local(__attribute__((opencl_local)) int *p) {}
// CHECK: @plain(ptr addrspace(4)
[[clang::sycl_external]] void plain(int *p) {}
// CHECK: @on_device(ptr addrspace(5)
[[clang::sycl_external]] void on_device(__attribute__((opencl_global_device)) int *p) {}
// CHECK: @on_host(ptr addrspace(6)
[[clang::sycl_external]] void on_host(__attribute__((opencl_global_host)) int *p) {}
}
