# Python loads this before each program that `cave grade` starts. Hundreds of games cannot sit through every pause.
import time

try:
    from _thread import get_ident
except ImportError:
    from thread import get_ident


def sleep(seconds, real=time.sleep, main=get_ident()):
    # Another thread may pause in an endless loop, which must not spin.
    real(min(seconds, 0) if get_ident() == main else seconds)


time.sleep = sleep
