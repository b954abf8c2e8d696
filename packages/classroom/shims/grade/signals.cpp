// Linked into each C++ program that `cave grade` builds. programs/signals.ts describes the signals.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#ifdef _WIN32
#define PSAPI_VERSION 2
#include <windows.h>
#include <io.h>
#include <psapi.h>
#else
#include <pthread.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>
#endif

namespace {

// Lies below the buffer of stdin, so it is called only when the last line is used up.
template <class Count, class Size> Count readLine(void*, char* into, Size most) {
  static const char signal[] = "[[cave read]]";
  std::cout.flush();
  std::fflush(stdout);
  write(1, signal, sizeof signal - 1);
  return read(0, into, most);
}

// Passes cin through stdin with no buffer of its own, so that a program can mix cin and scanf.
struct Keyboard : std::streambuf {
  int last = EOF;
  int underflow() override { return std::ungetc(std::getc(stdin), stdin); }
  int uflow() override { return last = std::getc(stdin); }
  int pbackfail(int letter) override { return std::ungetc(letter == EOF ? last : letter, stdin); }
};

void reportUsage(long used, long megabytes) {
  static long told = 0;
  if (used - told < 50) return;
  char signal[64];
  write(1, signal, std::snprintf(signal, sizeof signal, "[[cave used %ld %ld]]", used - told, megabytes));
  told = used;
}

#ifdef _WIN32
DWORD WINAPI watchdog(void*) {
  const HANDLE self = GetCurrentProcess();
  while (WaitForSingleObject(self, 100) == WAIT_TIMEOUT) {
    FILETIME unused, system, user;
    PROCESS_MEMORY_COUNTERS memory = {};
    GetProcessTimes(self, &unused, &unused, &system, &user);
    GetProcessMemoryInfo(self, &memory, sizeof memory);
    reportUsage(system.dwLowDateTime / 10000 + user.dwLowDateTime / 10000, memory.PeakWorkingSetSize >> 20);
  }
  return 0;
}

void startWatchdog() { CreateThread(nullptr, 0, watchdog, nullptr, 0, nullptr); }
#else
#ifdef __APPLE__
const long UNITS_IN_MEGABYTE = 1 << 20;
#else
const long UNITS_IN_MEGABYTE = 1 << 10;
#endif

void* watchdog(void*) {
  for (;;) {
    const timespec pause = {0, 100000000};
    pselect(0, nullptr, nullptr, nullptr, &pause, nullptr);
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const timeval &user = usage.ru_utime, &system = usage.ru_stime;
    const long used = (user.tv_sec + system.tv_sec) * 1000 + (user.tv_usec + system.tv_usec) / 1000;
    reportUsage(used, usage.ru_maxrss / UNITS_IN_MEGABYTE);
  }
}

void startWatchdog() {
  pthread_t thread;
  pthread_create(&thread, nullptr, watchdog, nullptr);
}
#endif

struct Start {
  std::ios_base::Init streams;

  Start() {
    if (std::getenv("CAVE_REPORT_USAGE")) startWatchdog();
#if defined(__GLIBC__)
    stdin = fopencookie(nullptr, "r", {readLine<ssize_t, size_t>, nullptr, nullptr, nullptr});
#elif defined(__APPLE__)
    stdin->_read = readLine<int, int>;
#endif
    // Only the first call of this replaces the streams' buffers, so the program's own call will change nothing.
    std::ios_base::sync_with_stdio(false);
    std::cin.rdbuf(new Keyboard);
    std::cout << std::unitbuf;
    std::wcout << std::unitbuf;
  }
};

// A program's own global objects may already read. Apple's linker keeps the order of the files instead.
#ifndef __APPLE__
__attribute__((init_priority(101)))
#endif
Start start;

}  // namespace

#ifdef _WIN32
// Windows has no way to get below stdin, so the linker sends the functions that read it here. MinGW's scanf uses getc.
namespace {
// The first half has room for letters that are put back.
char line[8192], *next = line + 4096, *end = next;
}

extern "C" {
int __real_getc(FILE*);
int __real_ungetc(int, FILE*);
char* __real_fgets(char*, int, FILE*);

int __wrap_getc(FILE* file) {
  if (file != stdin) return __real_getc(file);
  if (next >= end) {
    next = line + 4096;
    end = next + readLine<int, unsigned>(nullptr, next, 4096);
  }
  return next < end ? static_cast<unsigned char>(*next++) : EOF;
}

int __wrap_fgetc(FILE* file) { return __wrap_getc(file); }
int __wrap_getchar() { return __wrap_getc(stdin); }

int __wrap_ungetc(int letter, FILE* file) {
  if (file != stdin) return __real_ungetc(letter, file);
  if (letter == EOF || next == line) return EOF;
  *--next = letter;
  return letter;
}

char* __wrap_fgets(char* into, int most, FILE* file) {
  if (file != stdin) return __real_fgets(into, most, file);
  int length = 0;
  for (int letter = 0; letter != '\n' && length < most - 1 && (letter = __wrap_getc(file)) != EOF;) into[length++] = letter;
  into[length] = 0;
  return length > 0 ? into : nullptr;
}
}
#endif
