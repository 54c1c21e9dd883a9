float scale(float x);

kernel void apply(global float *x) { x[get_global_id(0)] = scale(*x); }
