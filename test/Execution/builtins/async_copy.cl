// Copies to and from local memory, plain and strided, with chained events.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 1 4

kernel void test(global uint *out, global const uint *in) {
  local uint tile[8];
  prefetch(in, 16);
  event_t events[2];
  events[0] = async_work_group_copy(tile, in, 2, 0);
  events[0] = async_work_group_copy(tile + 2, in + 2, 2, events[0]);
  events[1] = async_work_group_strided_copy(tile + 4, in + 9, 4, 10, 0);
  wait_group_events(2, events);

  uint id = get_local_id(0);
  tile[id] += tile[id + 4];
  barrier(CLK_LOCAL_MEM_FENCE);

  event_t done = async_work_group_strided_copy(out, tile, 4, 2, 0);
  wait_group_events(1, &done);
  // EXPECT: 11 0 22 0 33 0 44
}
