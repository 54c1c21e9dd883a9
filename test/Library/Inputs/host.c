/* A host with a signal handler of its own, which also passes null where it can. */
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <spirv-gisel.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

static sigjmp_buf Recovered;
static int Stop;

static void onFault(int Signal) { siglongjmp(Recovered, Signal); }

static int hasOwnHandler(void) {
  struct sigaction Current;
  sigaction(SIGSEGV, NULL, &Current);
  return Current.sa_handler == onFault;
}

static void *keepCompiling(void *Unused) {
  const char *IR = "define spir_kernel void @k() { ret void }";
  while (!__atomic_load_n(&Stop, __ATOMIC_RELAXED))
    spirvGiselDispose(spirvGiselCompile(IR, strlen(IR), NULL, NULL, 0));
  return Unused;
}

int main(void) {
  signal(SIGSEGV, onFault);
  volatile char *Forbidden = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  pthread_t Worker;
  pthread_create(&Worker, NULL, keepCompiling, NULL);
  volatile int Faults = 0;
  if (sigsetjmp(Recovered, 1))
    ++Faults;
  if (Faults < 20) {
    while (hasOwnHandler()) /* Wait for a compilation. */
      ;
    *Forbidden = 1;
  }
  __atomic_store_n(&Stop, 1, __ATOMIC_RELAXED);
  pthread_join(Worker, NULL);
  printf("own faults: %d, handler restored: %d\n", Faults, hasOwnHandler());

  const char *Options[] = {NULL};
  printf("null input: %d\n", spirvGiselGetStatus(spirvGiselCompile(NULL, 1, NULL, NULL, 0)));
  printf("null option: %d\n", spirvGiselGetStatus(spirvGiselCompile("", 0, NULL, Options, 1)));
  printf("null result: %d %zu %zu\n", spirvGiselGetStatus(NULL), spirvGiselGetWordCount(NULL),
         spirvGiselGetMessageCount(NULL));
  spirvGiselDispose(NULL);
  return 0;
}
