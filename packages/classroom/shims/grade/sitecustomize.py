# Python 2.7 or 3 loads this before each program that `cave grade` starts. programs/signals.ts describes the signals.
import io
import os
import sys
import time

try:
    import _thread as thread
except ImportError:
    import thread

real_sleep = time.sleep


def sleep(seconds, main=thread.get_ident()):
    # Hundreds of games cannot sit through every pause. Another thread may pause in an endless loop, which must not spin.
    real_sleep(min(seconds, 0) if thread.get_ident() == main else seconds)


def signal(words):
    os.write(1, ("[[cave %s]]" % words).encode())


class Keyboard(io.FileIO):
    """Lies below the buffer, so it is read only when the last line is used up."""

    def readinto(self, buffer):
        sys.stdout.flush()
        signal("read")
        return io.FileIO.readinto(self, buffer)


def peak_megabytes():
    if os.name != "nt":
        import resource
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    import ctypes
    # PROCESS_MEMORY_COUNTERS: two 32-bit numbers, and then eight sizes, of which the first is the peak.
    first = 8 // ctypes.sizeof(ctypes.c_size_t)
    counters = (ctypes.c_size_t * (first + 8))()
    ctypes.windll.kernel32.K32GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
    return counters[first] >> 20


def watchdog():
    told = 0
    while True:
        real_sleep(0.1)
        used = int(1000 * sum(os.times()[:2]))
        if used - told >= 50:
            signal("used %d %d" % (used - told, peak_megabytes()))
            told = used


time.sleep = sleep
# After random.seed(int(time.time())), all the games of one second have the same deal. So each gets a clock of its own.
time.time = lambda real=time.time, shift=int(os.environ.get("CAVE_CLOCK_SHIFT", 0)): real() - shift
keyboard = io.BufferedReader(Keyboard(0, closefd=False))
sys.stdin = sys.__stdin__ = keyboard if str is bytes else io.TextIOWrapper(keyboard, "utf-8")
if "CAVE_REPORT_USAGE" in os.environ:
    thread.start_new_thread(watchdog, ())
