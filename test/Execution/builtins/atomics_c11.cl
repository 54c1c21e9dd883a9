// The C11 atomics, with each order and scope. They take generic pointers.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: pocl intel lavapipe lavapipe-1.2

kernel void test(global uint *out, global const uint *in) {
  global atomic_uint *cell = (global atomic_uint *)(out + 64);
  global atomic_int *signed_cell = (global atomic_int *)cell;
  atomic_init(cell, in[9]);
  *out++ = atomic_load(cell);         // EXPECT: 10
  *out++ = atomic_fetch_add(cell, 5); // EXPECT: 10
  *out++ = atomic_fetch_sub_explicit(cell, 3, memory_order_relaxed);
  // EXPECT: 15
  *out++ = atomic_fetch_or_explicit(cell, 5, memory_order_acquire,
                                    memory_scope_work_group); // EXPECT: 12
  *out++ = atomic_fetch_and_explicit(cell, 6, memory_order_release,
                                     memory_scope_device); // EXPECT: 13
  *out++ = atomic_fetch_xor_explicit(cell, 7, memory_order_acq_rel,
                                     memory_scope_all_svm_devices); // EXPECT: 4
  *out++ = atomic_fetch_min(signed_cell, -2);                       // EXPECT: 3
  *out++ = atomic_fetch_min(cell, 5u);       // EXPECT: -2
  *out++ = atomic_fetch_max(cell, -7u);      // EXPECT: 5
  *out++ = atomic_fetch_max(signed_cell, 1); // EXPECT: -7
  *out++ = atomic_exchange(cell, 30);        // EXPECT: 1

  // A failed exchange updates the expected value.
  uint expected = 0;
  *out++ = atomic_compare_exchange_strong(cell, &expected, 40); // EXPECT: 0
  *out++ = expected;                                            // EXPECT: 30
  *out++ = atomic_compare_exchange_strong_explicit(
      cell, &expected, 40, memory_order_acq_rel, memory_order_acquire,
      memory_scope_device);   // EXPECT: 1
  *out++ = atomic_load(cell); // EXPECT: 40

  atomic_store_explicit(cell, 50, memory_order_release, memory_scope_device);
  *out++ = atomic_load_explicit(cell, memory_order_acquire); // EXPECT: 50

  global atomic_flag *flag = (global atomic_flag *)(cell + 1);
  *out++ = atomic_flag_test_and_set(flag); // EXPECT: 0
  *out++ = atomic_flag_test_and_set(flag); // EXPECT: 1
  atomic_flag_clear_explicit(flag, memory_order_release);
  *out++ = atomic_flag_test_and_set_explicit(flag, memory_order_acquire);
  // EXPECT: 0

  local atomic_float real;
  atomic_store(&real, 1.5f);
  float seen = atomic_exchange(&real, 2.5f);
  *out++ = as_uint(seen);                                      // EXPECT: 1.5f
  *out++ = atomic_compare_exchange_strong(&real, &seen, 0.0f); // EXPECT: 0
  *out++ = as_uint(seen);                                      // EXPECT: 2.5f
}
