// The null values of queues, events and reservations, and comparisons with them.
// With assertions, Clang itself stops at the invalid IR that it makes of these, before we repair it.
// UNSUPPORTED: fork
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel
// ARGS: pipe queue

kernel void test(global uint *out, global const uint *in, write_only pipe uint packets) {
  queue_t none = CLK_NULL_QUEUE, queue = get_default_queue();
  out[0] = none == CLK_NULL_QUEUE; // EXPECT: 1
  out[1] = 0 == queue;             // EXPECT: 0

  clk_event_t events[2] = {CLK_NULL_EVENT, CLK_NULL_EVENT};
  events[in[0]] = create_user_event();
  out[2] = is_valid_event(events[0]);   // EXPECT: 0
  out[3] = events[0] == CLK_NULL_EVENT; // EXPECT: 1
  out[4] = events[0] != events[1];      // EXPECT: 1
  set_user_event_status(events[1], CL_COMPLETE);
  release_event(events[1]);

  out[5] = is_valid_reserve_id(CLK_NULL_RESERVE_ID); // EXPECT: 0
  for (uint i = 0; i != 2; ++i) {                    // EXPECT: 0 1
    reserve_id_t id = in[i] == 2 ? reserve_write_pipe(packets, 1) : CLK_NULL_RESERVE_ID;
    out[6 + i] = is_valid_reserve_id(id);
  }
}
