from Action import *

print("climb")


class Agent:
    def __init__(self):
        self.has_died = False

    def Initialize(self):
        self.route = [TURNLEFT, TURNRIGHT, GOFORWARD, CLIMB, GRAB, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB]
        self.has_arrow = True

    def Process(self, percept):
        print(percept)
        if self.has_died:
            return CLIMB
        if percept.stench and self.has_arrow:
            self.has_arrow = False
            return SHOOT
        return self.route.pop(0)

    def GameOver(self, score):
        print(score + 1)
        self.has_died = score < -1000
