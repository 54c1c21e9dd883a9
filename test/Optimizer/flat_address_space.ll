; RUN: opt -passes=infer-address-spaces -S %s | FileCheck %s

target triple = "spirv64"

; CHECK: load i32, ptr addrspace(3) %local
define i32 @read(ptr addrspace(3) %local) {
  %generic = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %value = load i32, ptr addrspace(4) %generic
  ret i32 %value
}

; CHECK-LABEL: @to_same
; CHECK: ret ptr addrspace(3) %local
define ptr addrspace(3) @to_same(ptr addrspace(3) %local) {
  %generic = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %checked = call ptr addrspace(3) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4) %generic)
  ret ptr addrspace(3) %checked
}

; CHECK-LABEL: @to_other
; CHECK: ret ptr addrspace(1) null
define ptr addrspace(1) @to_other(ptr addrspace(3) %local) {
  %generic = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %checked = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4) %generic)
  ret ptr addrspace(1) %checked
}

; The device's own memory is a part of global memory.
; CHECK-LABEL: @to_whole
; CHECK: ret ptr addrspace(1) %checked
define ptr addrspace(1) @to_whole(ptr addrspace(5) %device) {
  %generic = addrspacecast ptr addrspace(5) %device to ptr addrspace(4)
  %checked = call ptr addrspace(1) @llvm.spv.generic.cast.to.ptr.explicit(ptr addrspace(4) %generic)
  ret ptr addrspace(1) %checked
}
