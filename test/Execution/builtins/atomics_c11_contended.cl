// Many work-items update shared counters, with an order chosen at run time.
// RUN: %python %utils/run_kernel.py %s
// LAUNCH: 8 16

kernel void test(global uint *out, global const uint *in) {
  global atomic_uint *counters = (global atomic_uint *)out;
  uint value = in[get_global_id(0)];
  memory_order order = value % 2 ? memory_order_relaxed : memory_order_seq_cst;
  memory_scope scope =
      value % 3 ? memory_scope_device : memory_scope_all_svm_devices;
  atomic_fetch_add_explicit(&counters[0], value, order, scope); // EXPECT: 8256

  uint seen = atomic_load(&counters[1]);
  while (!atomic_compare_exchange_weak(&counters[1], &seen, seen + 2))
    ;
  // EXPECT: 256
}
