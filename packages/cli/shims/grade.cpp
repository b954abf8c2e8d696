// Linked into each C++ program that `cave grade` builds.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace {
// On a pipe, C would hold back the prompts that a terminal shows.
const int unbuffered = std::setvbuf(stdout, nullptr, _IONBF, 0);
}

#ifndef _WIN32
// After srand(time(0)), all the games of one second have the same deal. So each game gets a clock of its own.
extern "C" time_t caveTime(time_t* result) __asm__(
#ifdef __APPLE__
    "_"
#endif
    "time");

time_t caveTime(time_t* result) {
  const char* shift = std::getenv("CAVE_CLOCK_SHIFT");
  time_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()) - (shift ? std::atol(shift) : 0);
  if (result) *result = now;
  return now;
}
#endif
