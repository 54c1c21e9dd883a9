// A read_write image shows a work-item its own write after an image fence.
// RUN: %python %utils/run_kernel.py %s
// ARGS: image2d:int

kernel void test(global uint *out, global const uint *in,
                 read_write image2d_t image) {
  int2 position = (int2)(in[0], in[1]);
  write_imagei(image, position, -read_imagei(image, position));
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel,
                         memory_scope_work_item);
  vstore4(as_uint4(read_imagei(image, position)), 0, out);
  // EXPECT: -36 -37 -38 -39
}
