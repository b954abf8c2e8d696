from Action import *

deaths = []


def PyAgent_Constructor():
    deaths.append(0)


def PyAgent_Initialize():
    global has_arrow, route
    route = [TURNLEFT, TURNRIGHT, GOFORWARD, CLIMB, GRAB, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB]
    has_arrow = True


def PyAgent_Process(stench, breeze, glitter, bump, scream):
    global has_arrow
    if deaths != [0]:
        return CLIMB
    if stench == 1 and has_arrow:
        has_arrow = False
        return SHOOT
    return route.pop(0)


def PyAgent_GameOver(score):
    print(score + 1)
    deaths[0] += score < -1000


def PyAgent_Destructor():
    deaths.pop()
