// RUN: not %dxc -T vs_6_0 -DDISCARD %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=DISCARD
// RUN: not %dxc -T ps_6_0 -DSHARED %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=SHARED
// RUN: not %dxc -T vs_6_0 -DUNDEFINED %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=UNDEFINED
// RUN: not %dxc -T vs_6_0 -Od -DRECURSION %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=RECURSION
// RUN: not %dxc -T vs_6_0 -DWRITE %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=WRITE
// RUN: not %dxc -T vs_6_0 -DUNBOUND %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=UNBOUND
// RUN: not %dxc -T lib_6_3 -DEXPORT %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=EXPORT
// RUN: not %dxc -T vs_6_0 -E misspelt %s -Fo %t.spv 2>&1 | FileCheck %s --check-prefix=ENTRY
// ENTRY: error: the shader has no entry point; -E names one
groupshared float Shared[4];
float Constant;
RWBuffer<float> Out;
float missing(float);
float down(float X) { return X > 0 ? down(X - 1) * down(X - 2) : 1; }

#ifdef EXPORT
// EXPORT: error: {{.*}}exported or imported cannot pass arrays, structs or 'out' parameters
export void give(out float X) { X = 1; }
#endif

void main(float X : VALUE) {
#if defined(DISCARD)
  // DISCARD: error: only a pixel shader has 'discard', and 'main' is a vertex shader
  clip(X);
#elif defined(SHARED)
  // SHARED: errors.hlsl:[[#@LINE+1]]:{{.*}} only a compute shader has groupshared memory
  Shared[int(X)] = X;
#elif defined(UNDEFINED)
  // UNDEFINED: error: '{{.*}}missing{{.*}}' is not defined
  missing(X);
#elif defined(RECURSION)
  // RECURSION: error: Vulkan has no recursion
  Out[0] = down(X);
#elif defined(WRITE)
  // WRITE: error: constants cannot be written
  Constant = X;
#elif defined(UNBOUND)
  // UNBOUND: errors.hlsl:{{.*}} it is not known which resource this is
  RWBuffer<float> Nothing;
  Nothing[0] = X;
#endif
}
