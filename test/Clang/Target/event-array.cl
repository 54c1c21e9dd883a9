// RUN: %check-spirv %s -DCLEAR= | FileCheck %s
// CHECK: OpGroupWaitEvents

// With assertions, Clang stops at this before we see it.
// RUN: %if !fork %{ not clang -c %s -DCLEAR=0,0 -o %t.spv 2>&1 | FileCheck %s --check-prefix=ZEROS %}

kernel void k(void) {
  // ZEROS: .cl:[[@LINE+1]]:23: error: Clang cannot compile this initialiser; to clear events, write '= {}'
  event_t events[2] = {CLEAR};
  wait_group_events(2, events);
}
