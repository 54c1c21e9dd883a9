__global__ void fill(int *out) { out[threadIdx.x] = __popc(blockIdx.x); }
