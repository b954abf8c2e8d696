"""Plays a course's Python agent over Cave's line protocol: shim.py COURSE FILE. Runs on Python 2.7 and 3."""
import os
import sys
import traceback
import types

UCI_WORDS = {"TURN_LEFT": "left", "TURN_RIGHT": "right", "FORWARD": "forward",
             "SHOOT": "shoot", "GRAB": "grab", "CLIMB": "climb"}
HOLDER_WORDS = ["forward", "left", "right", "grab", "shoot", "climb"]


def take_protocol():
    """Moves the protocol to private descriptors. The agent is left an empty stdin, and prints to stderr."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def source_of(path):
    with open(path, "rb") as source:
        return source.read()


def load(path):
    """Imports a file whatever its name."""
    name = os.path.splitext(os.path.basename(path))[0]
    module = types.ModuleType(name)
    module.__file__ = path
    sys.modules.setdefault(name, module)
    exec(compile(source_of(path), path, "exec"), module.__dict__)
    return module


def nonsense(value):
    return "<%s>" % " ".join(repr(value).split())


class Uci:
    def __init__(self, module):
        self.module = module

    def begin(self, is_same_world):
        self.agent = self.module.MyAI()

    def act(self, signals):
        action = self.agent.getAction(*signals)
        if action is None:
            # The course charges a turn for this and goes on, so answer with an action that does nothing here.
            print("getAction returned None, which wastes a turn")
            return "climb" if signals[2] else "grab"
        return UCI_WORDS.get(getattr(action, "name", None)) or nonsense(action)

    def end(self, score, has_next_try):
        self.agent = None


def holder_word(action):
    return HOLDER_WORDS[action] if action in range(len(HOLDER_WORDS)) else nonsense(action)


class HolderClass:
    def __init__(self, module):
        from Percept import Percept
        self.module, self.new_percept = module, Percept

    def begin(self, is_same_world):
        if not is_same_world:
            self.agent = self.module.Agent()
        self.agent.Initialize()

    def act(self, signals):
        percept = self.new_percept()
        percept.stench, percept.breeze, percept.glitter, percept.bump, percept.scream = signals
        return holder_word(self.agent.Process(percept))

    def end(self, score, has_next_try):
        self.agent.GameOver(score)
        if not has_next_try:
            self.agent = None


class HolderFunctions:
    def __init__(self, module):
        self.module = module

    def begin(self, is_same_world):
        if not is_same_world:
            self.module.PyAgent_Constructor()
        self.module.PyAgent_Initialize()

    def act(self, signals):
        return holder_word(self.module.PyAgent_Process(*map(int, signals)))

    def end(self, score, has_next_try):
        self.module.PyAgent_GameOver(score)
        if not has_next_try:
            self.module.PyAgent_Destructor()


def player_for(course, path):
    folder = os.path.dirname(path)
    stand_ins = os.path.join(os.path.dirname(os.path.abspath(__file__)), course)
    base = os.path.join(folder, "Agent.py")
    # Both courses have an Agent.py, and one folder may hold agents of both.
    is_foreign = course == "uci" and os.path.isfile(base) and b"getAction" not in source_of(base)
    sys.path[0:1] = [stand_ins, folder] if is_foreign else [folder, stand_ins]
    sys.argv = [path]
    if course == "uci":
        return Uci(load(path))
    # Holder's simulator reaches Agent.py through PyAgent.py, which students change too.
    bridge = os.path.join(folder, "PyAgent.py")
    module = load(bridge if path == base and os.path.isfile(bridge) else path)
    return HolderFunctions(module) if hasattr(module, "PyAgent_Process") else HolderClass(module)


def print_error():
    """Prints the traceback from the agent's own first frame on."""
    kind, error, frames = sys.exc_info()
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    sys.stdout.flush()
    traceback.print_exception(kind, error, frames)


def serve(course, path):
    requests, answers = take_protocol()
    player = player_for(course, path)
    percepts = {("{0:05b}\n".format(n)).encode(): [bool(n & bit) for bit in (16, 8, 4, 2, 1)] for n in range(32)}
    is_again = False
    for line in iter(requests.readline, b""):
        if line in percepts:
            word = player.act(percepts[line])
            sys.stdout.flush()
            os.write(answers, (word + "\n").encode("utf-8"))
        elif line.startswith(b"new"):
            player.begin(is_again)
        elif line.startswith(b"over"):
            is_again = b"again" in line
            try:
                player.end(int(line.split()[1]), is_again)
            except Exception:
                # This world is scored already, and the next one is not to blame.
                print_error()


if __name__ == "__main__":
    try:
        if sys.argv[1] == "check":
            compile(source_of(sys.argv[2]), sys.argv[2], "exec")
            print(sys.executable or "")
        else:
            serve(*sys.argv[1:])
    except Exception:
        print_error()
        sys.exit(1)
