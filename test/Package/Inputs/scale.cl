float scale(float x) { return 2 * sqrt(x); }
