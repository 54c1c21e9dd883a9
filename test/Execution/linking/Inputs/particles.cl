#include "particles.h"

constant int gravity = 10;

void place(global struct Particle *particle, int2 position, long mass) {
  particle->kind = 'p';
  particle->mass = mass;
  particle->position = position;
}

void summarise(global struct Particle *particles, uint count,
               private struct Summary *summary) {
  *summary = (struct Summary){0, (int2)0, particles};
  for (uint i = 0; i < count; ++i)
    include(summary, &particles[i]);
}

// Touches only a member that is not the first, which must not change the
// parameter's type: the caller cannot know.
long weight(const struct Particle *particle) {
  return gravity * particle->mass;
}

struct Particle mirrored(struct Particle particle) {
  particle.position = -particle.position;
  return particle;
}
