; The host's code calls these to round to bfloat, and libgcc has them only from version 13.
; They round by adding a number whose last bit is worth as much as the result's.

define bfloat @__truncdfbf2(double %x) {
  %size = call double @llvm.fabs(double %x)
  %bits = bitcast double %size to i64
  %exponent = and i64 %bits, u0x7ff0000000000000
  %power = bitcast i64 %exponent to double
  %normal = call double @llvm.maxnum(double %power, double 0x3810000000000000) ; 2^-126
  %finite = call double @llvm.minnum(double %normal, double 0x47F0000000000000) ; 2^128
  %large = fmul double %finite, 0x42C0000000000000 ; 2^(52 - 7)
  %sum = fadd double %size, %large
  %rounded = fsub double %sum, %large
  %signed = call double @llvm.copysign(double %rounded, double %x)
  %float = fptrunc double %signed to float
  %halves = bitcast float %float to <2 x i16>
  %upper = extractelement <2 x i16> %halves, i32 1
  %result = bitcast i16 %upper to bfloat
  ret bfloat %result
}

define bfloat @__truncsfbf2(float %x) {
  %wide = fpext float %x to double
  %result = call bfloat @__truncdfbf2(double %wide)
  ret bfloat %result
}
