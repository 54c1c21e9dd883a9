; Stopping after any stage and going on from the file gives the same instructions.
; RUN: %check-spirv %s | FileCheck %s
; DEFINE: %{stage} =
; DEFINE: %{resume} = llc -stop-after=%{stage} %s -o %t.mir && \
; DEFINE:   llc -start-after=%{stage} -filetype=obj %t.mir -o %t.spv && \
; DEFINE:   spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
; REDEFINE: %{stage} = irtranslator
; RUN: %{resume}
; REDEFINE: %{stage} = legalizer
; RUN: %{resume}
; REDEFINE: %{stage} = spirv-assign-types
; RUN: %{resume}
; REDEFINE: %{stage} = instruction-select
; RUN: %{resume}

; CHECK: OpEntryPoint Kernel %k "k" %table
; CHECK: OpSwitch %n %{{[0-9]+}} 3 %{{[0-9]+}}
; CHECK: OpInBoundsAccessChain %_ptr_UniformConstant_float %table
; CHECK: OpPhi %float

%pair = type { i32, float }
@table = internal addrspace(2) constant [2 x %pair] [%pair { i32 1, float 2.0 }, %pair zeroinitializer]

define spir_kernel void @k(ptr addrspace(1) %out, i32 %n) {
entry:
  switch i32 %n, label %read [ i32 3, label %done ]
read:
  %p = getelementptr inbounds [2 x %pair], ptr addrspace(2) @table, i32 0, i32 %n, i32 1
  %x = load float, ptr addrspace(2) %p
  br label %done
done:
  %y = phi float [ 1.0, %entry ], [ %x, %read ]
  store float %y, ptr addrspace(1) %out
  call void @no_result()
  ret void
}

declare void @no_result()
