// Linked into each C++ program that `cave grade` builds, and on Linux loaded into what --run starts.
#include <cstdio>
#include <cstdlib>
#include <ctime>

// On a pipe, C would hold back the prompts that a terminal shows.
static const int unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0);

#ifndef _WIN32
#include <pthread.h>
#include <sys/select.h>

// Takes the place of a function of the C library, whose declaration differs between systems.
#ifdef __APPLE__
#define REPLACES(name) __asm__("_" #name) __attribute__((weak))
#else
#define REPLACES(name) __asm__(#name) __attribute__((weak))
#endif

extern "C" {
time_t caveTime(time_t* result) REPLACES(time);
unsigned caveSleep(unsigned seconds) REPLACES(sleep);
int caveMicrosleep(unsigned microseconds) REPLACES(usleep);
int caveNanosleep(const timespec* length, timespec*) REPLACES(nanosleep);
}

// After srand(time(0)), all the games of one second have the same deal. So each game gets a clock of its own.
time_t caveTime(time_t* result) {
  const char* shift = std::getenv("CAVE_CLOCK_SHIFT");
  timespec real;
  clock_gettime(CLOCK_REALTIME, &real);
  time_t now = real.tv_sec - (shift ? std::atol(shift) : 0);
  if (result) *result = now;
  return now;
}

#ifndef CAVE_KEEPS_PAUSES
static const pthread_t mainThread = pthread_self();

// Hundreds of games cannot sit through every pause. Another thread may pause in an endless loop, which must not spin.
static int pauseFor(time_t seconds, long nanoseconds) {
  const timespec length = {seconds, nanoseconds};
  return pthread_equal(pthread_self(), mainThread) ? 0 : pselect(0, nullptr, nullptr, nullptr, &length, nullptr);
}

unsigned caveSleep(unsigned seconds) { return pauseFor(seconds, 0); }
int caveMicrosleep(unsigned microseconds) { return pauseFor(microseconds / 1000000, microseconds % 1000000 * 1000); }
int caveNanosleep(const timespec* length, timespec*) { return pauseFor(length->tv_sec, length->tv_nsec); }
#endif
#endif
