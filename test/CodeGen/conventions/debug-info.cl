// RUN: %check-spirv %s -g -O0 | FileCheck %s
// RUN: %check-spirv %s -g -O0 -mllvm --spv-emit-nonsemantic-debug-info \
// RUN:   | FileCheck %s --check-prefix=SHADER
// RUN: %check-spirv %s -g -O2 | FileCheck %s --check-prefix=OPTIMISED
// RUN: %check-spirv %s -O0 | FileCheck %s --check-prefix=PLAIN

// PLAIN-NOT: {{Debug|OpLine|OpString}}
// SHADER: OpExtension "SPV_KHR_non_semantic_info"
// SHADER: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// CHECK: OpExtInstImport "OpenCL.DebugInfo.100"
// CHECK-DAG: [[FILE:%[0-9]+]] = OpString "{{.*}}debug-info.cl"
// CHECK-DAG: [[S_BIAS:%[0-9]+]] = OpString "bias"
// CHECK-DAG: [[S_FLOAT:%[0-9]+]] = OpString "float"
// CHECK-DAG: [[S_POINT:%[0-9]+]] = OpString "point"
// CHECK-DAG: [[S_Y:%[0-9]+]] = OpString "y"
// CHECK-DAG: [[S_NORM:%[0-9]+]] = OpString "norm"
// CHECK-DAG: [[S_P:%[0-9]+]] = OpString "p"
// CHECK-DAG: [[S_SUM:%[0-9]+]] = OpString "sum"
// CHECK-DAG: [[FLOAT:%[0-9]+]] = OpExtInst {{.*}} DebugTypeBasic [[S_FLOAT]] %uint_32 Float

struct point {
  int x;
  // CHECK-DAG: [[Y:%[0-9]+]] = OpExtInst {{.*}} DebugTypeMember [[S_Y]] [[FLOAT]] %{{[0-9]+}} [[@LINE+1]] 0 %{{[0-9]+}} %uint_32 %uint_32
  float y;
};
// CHECK-DAG: [[POINT:%[0-9]+]] = OpExtInst {{.*}} DebugTypeComposite [[S_POINT]] Structure {{.*}} [[Y]]{{$}}
// CHECK-DAG: [[POINTER:%[0-9]+]] = OpExtInst {{.*}} DebugTypePointer [[POINT]] CrossWorkgroup

// CHECK-DAG: DebugGlobalVariable [[S_BIAS]] {{%[0-9]+ %[0-9]+}} [[@LINE+1]] 0 {{.*}} %bias
constant float bias = 0.5f;

// CHECK-DAG: [[NORM:%[0-9]+]] = OpExtInst {{.*}} DebugFunction [[S_NORM]] {{%[0-9]+ %[0-9]+}} [[@LINE+2]] 0 {{.*}} %norm
// CHECK-DAG: DebugLocalVariable [[S_P]] [[POINTER]] %{{[0-9]+}} [[@LINE+1]] 0 [[NORM]] None 1
float norm(global struct point *p) {
  // CHECK-DAG: [[SUM:%[0-9]+]] = OpExtInst {{.*}} DebugLocalVariable [[S_SUM]] [[FLOAT]] %{{[0-9]+}} [[@LINE+9]] 0 [[NORM]]
  // CHECK: %norm = OpFunction
  // CHECK: DebugScope [[NORM]]
  // CHECK: DebugDeclare [[SUM]] [[SLOT:%[0-9]+]]
  // CHECK: OpLine [[FILE]] [[@LINE+5]] 20
  // CHECK: OpFAdd
  // CHECK: OpStore [[SLOT]]
  // SHADER: DebugFunctionDefinition %{{[0-9]+}} %norm
  // SHADER: DebugLine %{{[0-9]+}} %uint_[[@LINE+1]] %uint_[[@LINE+1]] %uint_20 %uint_20
  float sum = p->x + p->y;
  // OPTIMISED: [[VALUE:%[0-9]+]] = OpFAdd
  // OPTIMISED: DebugValue %{{[0-9]+}} [[VALUE]]
  // CHECK: OpLine [[FILE]] [[@LINE+1]] 3
  return sum * bias;
}
