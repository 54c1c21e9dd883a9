struct Particle {
  char kind;
  long mass;
  int2 position;
};

struct Summary {
  long mass;
  int2 moment;
  global struct Particle *heaviest;
};

extern constant int gravity;

void place(global struct Particle *particle, int2 position, long mass);
void summarise(global struct Particle *particles, uint count,
               private struct Summary *summary);
long weight(const struct Particle *particle);
struct Particle mirrored(struct Particle particle);

// Defined beside the kernel, so that calls go both ways.
void include(private struct Summary *summary, global struct Particle *particle);
