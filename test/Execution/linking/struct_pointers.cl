// Two files that pass pointers to structs to each other give the same values
// however they are linked. One is optimised and one is not, since their
// signatures must agree all the same.

// DEFINE: %{clang} = clang -target spirv64 -cl-std=CL2.0
// DEFINE: %{run} = %python %utils/run_kernel.py %s --modules
// RUN: %{clang} -O2 -c %s -o %t.main.spv
// RUN: %{clang} -O0 -c %S/Inputs/particles.cl -o %t.particles.spv

// By the driver, with clLinkProgram.
// RUN: %{run} %t.main.spv %t.particles.spv

// By spirv-link.
// RUN: spirv-link %t.main.spv %t.particles.spv -o %t.spirv-link.spv
// RUN: %{run} %t.spirv-link.spv

// By our clang, from sources and from modules.
// RUN: %{clang} %s %S/Inputs/particles.cl -o %t.sources.spv
// RUN: %{run} %t.sources.spv
// RUN: clang -target spirv64 %t.main.spv %t.particles.spv -o %t.modules.spv
// RUN: %{run} %t.modules.spv

#include "Inputs/particles.h"

void include(private struct Summary *summary,
             global struct Particle *particle) {
  summary->mass += particle->mass;
  summary->moment += (int)particle->mass * particle->position;
  if (particle->mass > summary->heaviest->mass)
    summary->heaviest = particle;
}

kernel void test(global uint *out, global const uint *in) {
  global struct Particle *particles = (global struct Particle *)(out + 64);
  place(&particles[0], (int2)(1, 2), in[2]);
  place(&particles[1], (int2)(3, 4), in[6]);
  place(&particles[2], (int2)(5, 6), in[4]);

  struct Summary summary;
  summarise(particles, in[2], &summary);
  *out++ = summary.mass;                 // EXPECT: 15
  *out++ = summary.moment.x;             // EXPECT: 49
  *out++ = summary.moment.y;             // EXPECT: 64
  *out++ = summary.heaviest - particles; // EXPECT: 1
  *out++ = weight(summary.heaviest);     // EXPECT: 70

  struct Particle copy = mirrored(particles[2]);
  *out++ = copy.kind;               // EXPECT: 112
  *out++ = copy.position.y;         // EXPECT: -6
  *out++ = particles[2].position.y; // EXPECT: 6
  *out++ = weight(&copy) / gravity; // EXPECT: 5
}
