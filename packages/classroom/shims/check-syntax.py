# Checks a game's syntax. It then prints the interpreter's real path, which starts faster than a version manager's launcher.
# This is a file and not a -c argument, because Windows's cmd cannot pass on a line break.
import sys
import traceback

try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError):
    sys.exit("".join(traceback.format_exception_only(*sys.exc_info()[:2])))
print(sys.executable)
