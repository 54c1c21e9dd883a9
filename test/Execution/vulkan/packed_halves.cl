// GLSL's packing gives every half its value, and a named rounding holds on any device.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe portable portable-exact
// FLAGS: -mattr=+pack-halves
// LAUNCH: 248 128

static float value(uint bits) {
  return bits < 0x400 ? bits * 0x1p-24f : as_float((bits << 13) + (112 << 23));
}

static uint3 store(float3 floats) {
  ushort bits[3];
  vstore_half3_rte(floats, 0, (private half *)bits);
  return (uint3)(bits[0], bits[1], bits[2]);
}

// Each work-item takes one finite half, and the floats round the middle between it and the next.
kernel void test(global uint *out, global const uint *in) {
  uint id = get_global_id(0);
  ushort bits[3] = {id, id | 0x8000, 0x3c00};
  float3 loaded = vload_half3(0, (private half *)bits);
  if (all(as_uint3(loaded) == as_uint3((float3)(value(id), -value(id), 1))))
    atomic_inc(&out[0]); // EXPECT: 31744

  uint middle = as_uint((value(id) + value(id + 1)) / 2);
  float3 near = as_float3((uint3)(middle - 1, middle, middle + 1));
  uint3 rounded = (uint3)(id, id + id % 2, id + 1);
  if (all(store(near) == rounded) && all(store(-near) == (rounded | 0x8000)))
    atomic_inc(&out[1]); // EXPECT: 31744

  vstore_half(value(id), 1, (private half *)bits);
  if (bits[1] == id)
    atomic_inc(&out[2]); // EXPECT: 31744

  if (id == 0) {
    uint3 extremes = store((float3)(FLT_MAX, -INFINITY, FLT_MIN) * in[0]);
    vstore3(extremes, 1, out); // EXPECT: 0x7c00 0xfc00 0
    out[6] = (store((float3)as_float(0x7f800000 + in[0])).x & 0x7fff) > 0x7c00; // EXPECT: 1
  }
}
