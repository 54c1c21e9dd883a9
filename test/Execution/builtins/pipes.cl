// One kernel writes to a pipe and the next reads it, with and without reserving.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: intel
// ARGS: pipe
// KERNELS: fill test

kernel void fill(global uint *out, global const uint *in,
                 write_only pipe uint packets) {
  uint first = 10 * in[0];
  out[0] = write_pipe(packets, &first); // EXPECT: 0

  reserve_id_t two = reserve_write_pipe(packets, 2);
  out[1] = is_valid_reserve_id(two); // EXPECT: 1
  write_pipe(packets, two, 1, &in[29]);
  write_pipe(packets, two, 0, &in[19]);
  commit_write_pipe(packets, two);

  reserve_id_t one = work_group_reserve_write_pipe(packets, 1);
  write_pipe(packets, one, 0, &in[39]);
  work_group_commit_write_pipe(packets, one);
}

kernel void test(global uint *out, global const uint *in,
                 read_only pipe uint packets) {
  out[2] = get_pipe_num_packets(packets);        // EXPECT: 4
  out[3] = get_pipe_max_packets(packets) >= 256; // EXPECT: 1
  read_pipe(packets, &out[4]);                   // EXPECT: 10

  reserve_id_t two = reserve_read_pipe(packets, 2);
  read_pipe(packets, two, 0, &out[5]); // EXPECT: 20
  read_pipe(packets, two, 1, &out[6]); // EXPECT: 30
  commit_read_pipe(packets, two);

  reserve_id_t one = work_group_reserve_read_pipe(packets, 1);
  read_pipe(packets, one, 0, &out[7]); // EXPECT: 40
  work_group_commit_read_pipe(packets, one);

  uint none;
  out[8] = read_pipe(packets, &none) < 0; // EXPECT: 1
}
