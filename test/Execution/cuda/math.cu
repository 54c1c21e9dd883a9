// The math library in both precisions. math_library.py knows the values.
// RUN: clang -O0 -c %s -o %t.O0.spv
// RUN: clang -O2 -c %s -o %t.O2.spv
// RUN: spirv-val %t.O0.spv && spirv-val %t.O2.spv
// RUN: %python %utils/drivers.py pocl %python %S/Inputs/math_library.py %t.O2.spv
// RUN: %python %utils/drivers.py intel %python %S/Inputs/math_library.py %t.O0.spv %t.O2.spv

// In the order of the script's table.
#define KERNEL(T, f)                                                           \
  extern "C" __global__ void T##_math(const T *in, T *out) {                   \
    T x = in[2 * blockIdx.x], y = in[2 * blockIdx.x + 1], whole, other;        \
    int exponent, quotient;                                                    \
    T results[] = {                                                            \
        acos##f(x), acosh##f(x), asin##f(x), asinh##f(x), atan##f(x),          \
        atanh##f(x), cbrt##f(x), ceil##f(x), cos##f(x), cosh##f(x), erf##f(x), \
        erfc##f(x), exp##f(x), exp10##f(x), exp2##f(x), expm1##f(x),           \
        fabs##f(x), floor##f(x), j0##f(x), j1##f(x), lgamma##f(x), log##f(x),  \
        log10##f(x), log1p##f(x), log2##f(x), logb##f(x), nearbyint##f(x),     \
        rint##f(x), round##f(x), sin##f(x), sinh##f(x), sqrt##f(x), tan##f(x), \
        tanh##f(x), tgamma##f(x), trunc##f(x), y0##f(x), y1##f(x),             \
        atan2##f(x, y), copysign##f(x, y), fdim##f(x, y), fmax##f(x, y),       \
        fmin##f(x, y), fmod##f(x, y), hypot##f(x, y), pow##f(x, y),            \
        remainder##f(x, y),                                                    \
        jn##f(7, x), yn##f(7, x), ldexp##f(x, 3), scalbln##f(x, -2),           \
        frexp##f(x, &exponent), T(exponent), T(ilogb##f(y)),                   \
        modf##f(x, &whole), whole, remquo##f(x, y, &quotient), T(quotient % 8),\
        (sincospi##f(x, &whole, &other), whole), other, T(llround##f(x)),      \
        rsqrt##f(x), rcbrt##f(x), rnorm3d##f(x, y, 1), fma##f(x, y, 1),        \
        erfcx##f(x), erfinv##f(x), erfcinv##f(x), normcdf##f(x),               \
        normcdfinv##f(x), cyl_bessel_i0##f(x), cyl_bessel_i1##f(x),            \
        __expf(y), __saturatef(y)};                                            \
    memcpy((char *)out + blockIdx.x * sizeof(results), results, sizeof(results)); \
  }
KERNEL(float, f)
KERNEL(double, )
