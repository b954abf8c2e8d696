from Action import *

route = []


def PyAgent_Constructor():
    route.extend([TURNLEFT, TURNRIGHT, GOFORWARD, CLIMB, GRAB, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB])


def PyAgent_Initialize():
    global has_arrow
    has_arrow = True


def PyAgent_Process(stench, breeze, glitter, bump, scream):
    global has_arrow
    if stench == 1 and has_arrow:
        has_arrow = False
        return SHOOT
    return route.pop(0)


def PyAgent_GameOver(score):
    print(score + 1)


def PyAgent_Destructor():
    del route[:]
