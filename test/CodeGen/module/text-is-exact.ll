; Numbers and names that are hard to print come back from spirv-as bit for bit.
; RUN: %check-spirv %s
; RUN: llc %s -o - | FileCheck %s

; CHECK: OpName %{{[0-9]+}} "quote\" backslash\\ ; é"
; CHECK-DAG: OpConstant %{{[0-9]+}} 0.100000001{{$}}
; CHECK-DAG: OpConstant %{{[0-9]+}} -0{{$}}
; CHECK-DAG: OpConstant %{{[0-9]+}} 0x1p-149
; CHECK-DAG: OpConstant %{{[0-9]+}} -0x1.000000p+128
; CHECK-DAG: OpConstant %{{[0-9]+}} 0x1.000002p+128
; CHECK-DAG: OpConstant %{{[0-9]+}} 18446744073709551615

@"quote\22 backslash\5C ; \C3\A9" = addrspace(2) constant [5 x float] [float 0x3FB99999A0000000,
  float -0.0, float 0x36A0000000000000, float 0xFFF0000000000000, float 0x7FF0000020000000]
@doubles = addrspace(2) constant [4 x double] [double 0.1, double 0x0000000000000001,
  double 0x7FEFFFFFFFFFFFFF, double 0xFFF8000000000123]
@halves = addrspace(2) constant [5 x half] [half 0xH0001, half 0xH3555, half 0xH7BFF,
  half 0xHFC00, half 0xH7E01]
@integers = addrspace(2) constant { i8, i16, i64 } { i8 -1, i16 -1, i64 -1 }
