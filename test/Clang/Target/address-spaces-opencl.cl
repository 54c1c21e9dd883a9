// RUN: clang -target spirv64 -cl-std=CL2.0 -O0 -S -emit-llvm %s -o - | FileCheck %s
// RUN: clang -target spirv32 -cl-std=CL2.0 -O0 -S -emit-llvm %s -o - | FileCheck %s
// RUN: %check-spirv %s -cl-std=CL2.0 -O0 | FileCheck %s --check-prefix=SPIRV

// SPIRV:      %in_private = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_Function_
// SPIRV:      %in_global = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_
// SPIRV:      %in_constant = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_UniformConstant_
// SPIRV:      %in_local = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_Workgroup_
// SPIRV:      %in_generic = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_Generic_
// SPIRV:      %on_device = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_
// SPIRV:      %on_host = OpFunction
// SPIRV-NEXT: OpFunctionParameter %_ptr_CrossWorkgroup_

// CHECK: define spir_func void @in_private(ptr noundef
void in_private(private int *p) {}
// CHECK: @in_global(ptr addrspace(1)
void in_global(global int *p) {}
// CHECK: @in_constant(ptr addrspace(2)
void in_constant(constant int *p) {}
// CHECK: @in_local(ptr addrspace(3)
void in_local(local int *p) {}
// CHECK: @in_generic(ptr addrspace(4)
void in_generic(int *p) {}
// CHECK: @on_device(ptr addrspace(5)
void on_device(__attribute__((opencl_global_device)) int *p) {}
// CHECK: @on_host(ptr addrspace(6)
void on_host(__attribute__((opencl_global_host)) int *p) {}

// Builtins are recognised by names that hold these numbers.
// CHECK: @_Z7mangledPU3AS1i(
__attribute__((overloadable)) void mangled(global int *p) {}
