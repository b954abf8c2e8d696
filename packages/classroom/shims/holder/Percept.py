SIGNALS = ("stench", "breeze", "glitter", "bump", "scream")


class Percept:
    def __init__(self):
        self.__dict__.update(dict.fromkeys(SIGNALS, False))

    def set_percept(self, stench, breeze, glitter, bump, scream):
        self.__dict__.update(zip(SIGNALS, (stench, breeze, glitter, bump, scream)))

    def __str__(self):
        return "[%s]" % ",".join("%s=%s" % (name.title(), getattr(self, name)) for name in SIGNALS)
