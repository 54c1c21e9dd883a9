// An asynchronous copy of vectors with three lanes is one of vectors with four.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe pocl
// LAUNCH: 1 2

kernel void test(global uint *out, global const uint *in) {
  local uint3 tile[2];
  event_t copied = async_work_group_copy(tile, (global const uint3 *)in, 2, 0);
  wait_group_events(1, &copied);
  copied = async_work_group_copy((global uint3 *)out, tile, 2, 0);
  wait_group_events(1, &copied); // EXPECT: 1 2 3 4 5 6 7 8
}
