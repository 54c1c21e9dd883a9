#include <spirv-gisel.h>
#include <stdio.h>

int main(void) { return printf("spirv-gisel %s\n", spirvGiselGetVersion()) < 0; }
