#pragma once
#include <vector>

// Agents count on the course's headers for this.
using namespace std;

enum Action { GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB };
using ActionList = vector<Action>;
void PrintAction(Action);
