// Linked into each C++ program that `cave grade` builds, and on Linux loaded into what --run starts.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

// On a pipe, C would hold back the prompts that a terminal shows.
static const int unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0);

// After srand(time(0)), all the games of one second have the same deal. So each game gets a clock of its own.
static time_t shifted(time_t real, time_t* result) {
  const char* shift = std::getenv("CAVE_CLOCK_SHIFT");
  const time_t now = real - (shift ? std::atol(shift) : 0);
  if (result) *result = now;
  return now;
}

#ifdef _WIN32
#include <windows.h>

static const DWORD mainThread = GetCurrentThreadId();

static time_t caveTime(time_t* result) {
  FILETIME real;
  GetSystemTimeAsFileTime(&real);
  // Windows counts in tenths of a microsecond from the year 1601.
  return shifted((real.dwHighDateTime * 0x100000000LL + real.dwLowDateTime) / 10000000 - 11644473600LL, result);
}

static void WINAPI caveSleep(DWORD milliseconds) { SleepEx(GetCurrentThreadId() == mainThread ? 0 : milliseconds, FALSE); }

extern "C" {
// A program calls these functions of Windows through pointers, which the linker takes from here first.
#ifdef _WIN64
auto __imp__time64 = caveTime;
auto __imp_Sleep = caveSleep;
#endif

int __wrap_nanosleep(const timespec* length, timespec*) {
  caveSleep(length->tv_sec * 1000 + length->tv_nsec / 1000000);
  return 0;
}

// The command "pause" would read a key without a signal. Other systems have no such command, and go straight on.
int __real_system(const char*);
int __wrap_system(const char* line) { return line && _strnicmp(line, "pause", 5) == 0 ? 0 : __real_system(line); }
}
#else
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

time_t caveTime(time_t* result) {
  timespec real;
  clock_gettime(CLOCK_REALTIME, &real);
  return shifted(real.tv_sec, result);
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
