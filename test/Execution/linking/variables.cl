// A variable is declared with another type than Clang gives its definition, and
// initialisers hold the addresses of another module's variables.

// DEFINE: %{run} = %python %utils/run_kernel.py %s --modules %t.spv
// DEFINE: %{flags} = -O2
// DEFINE: %{compile} = clang -cl-std=CL2.0 %{flags} -c %s -o %t.user.spv \
// DEFINE:   && clang -cl-std=CL2.0 %{flags} -DDEFINITIONS -c %s -o %t.definitions.spv
// RUN: %{compile} && clang %t.user.spv %t.definitions.spv -o %t.spv && %{run}
// REDEFINE: %{flags} = -O0 -g
// RUN: %{compile} && clang %t.definitions.spv %t.user.spv -o %t.spv && %{run}
// REDEFINE: %{flags} = -target spirv64v1.2
// RUN: %{compile} && clang -r %t.user.spv -o %t.part.spv
// RUN: clang %t.part.spv %t.definitions.spv -o %t.spv && %{run}

struct Padded { char c; long l; };
union Either { char c; long l; };
struct Opaque;

extern struct Padded padded;
extern constant int zero_tail[100];
extern constant union Either either;
extern constant int unsized[];
extern constant struct Opaque opaque;
extern int plain;
extern global int *theirs;
extern int mine;
int read_opaque(constant struct Opaque *);

#ifdef DEFINITIONS
struct Opaque { int i; long l; };
struct Padded padded = {1, 2};
constant int zero_tail[100] = {3, 4};
constant union Either either = {5};
constant int unsized[3] = {6, 7, 8};
constant struct Opaque opaque = {9, 10};
int plain = 11;
global int *theirs = &mine;
int read_opaque(constant struct Opaque *o) { return o->l + padded.c + get_global_size(0); }
#else
int mine = 12;
global int *to_plain = &plain;
global long *to_member = &padded.l;

kernel void test(global uint *out, global const uint *in) {
  out[0] = padded.l;              // EXPECT: 2
  out[1] = zero_tail[in[0]];      // EXPECT: 4
  out[2] = zero_tail[in[50]];     // EXPECT: 0
  out[3] = either.c;              // EXPECT: 5
  out[4] = unsized[in[1]];        // EXPECT: 8
  padded.c = 20;
  out[5] = read_opaque(&opaque);  // EXPECT: 31
  out[6] = *to_plain;             // EXPECT: 11
  out[7] = *to_member;            // EXPECT: 2
  out[8] = *theirs;               // EXPECT: 12
  // Both modules bring this built-in variable, and drivers want only one.
  out[9] = get_global_size(0);    // EXPECT: 1
}
#endif
