; RUN: opt -passes=infer-address-spaces -S %s | FileCheck %s

target triple = "spirv64"

; CHECK: load i32, ptr addrspace(3) %local
define i32 @read(ptr addrspace(3) %local) {
  %generic = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %value = load i32, ptr addrspace(4) %generic
  ret i32 %value
}
