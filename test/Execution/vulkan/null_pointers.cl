// A load that is not reached does not happen, though its address is the same for all work-items.
// RUN: %python %utils/run_kernel.py %s
// DRIVERS: lavapipe

typedef struct Node {
  global struct Node *next;
  uint value;
} Node;

kernel void test(global uint *out, global const uint *in) {
  global uint *none = (global uint *)(ulong)(in[0] - 1);
  if (none)
    out[0] = *none; // EXPECT: 0

  global Node *nodes = (global Node *)(out + 16);
  for (uint i = 0; i <= in[0]; ++i)
    nodes[i] = (Node){i == in[0] ? 0 : nodes + i + 1, 3 + i};
  for (global Node *node = nodes; node; node = node->next)
    out[1] += node->value; // EXPECT: 7
}
