from Action import *

print("climb")


class Agent:
    def __init__(self):
        self.route = [TURNLEFT, TURNRIGHT, GOFORWARD, CLIMB, GRAB, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB]

    def Initialize(self):
        self.has_arrow = True

    def Process(self, percept):
        print(percept)
        if percept.stench and self.has_arrow:
            self.has_arrow = False
            return SHOOT
        return self.route.pop(0)

    def GameOver(self, score):
        print(score + 1)
