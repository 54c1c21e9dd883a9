// User events and markers hold enqueued blocks back and put them in order.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel
// ARGS: queue

kernel void test(global uint *out, global const uint *in) {
  queue_t queue = get_default_queue();
  clk_event_t gate = create_user_event(), added, marker;
  out[0] = is_valid_event(gate); // EXPECT: 1
  out[1] = in[4];

  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), 1, &gate,
                 &added, ^{
                   out[1] += 2;
                 });
  enqueue_marker(queue, 1, &added, &marker);
  size_t global_size[] = {2, 3};
  enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(global_size), 1,
                 &marker, NULL, ^{
                   if (get_global_id(0) == 1 && get_global_id(1) == 2)
                     out[1] *= 10;
                 });

  out[1] += 100;
  retain_event(gate);
  release_event(gate);
  set_user_event_status(gate, CL_COMPLETE);
  release_event(gate);
  release_event(added);
  release_event(marker);
  // EXPECT: 1070
}
