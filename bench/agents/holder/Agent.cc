#include <iostream>
#include "Agent.h"
#include "WorldState.h"

static ActionList route;
static WorldState state;
static bool hasDied;

Agent::Agent() {}
Agent::~Agent() { hasDied = false; }
void Agent::Initialize() {
  route = {TURNLEFT, TURNRIGHT, GOFORWARD, CLIMB, GRAB, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB};
  state.agentHasArrow = Adjacent(Location(1, 1), Location(1, 2));
}
void Agent::GameOver(int score) {
  cout << score << endl;
  hasDied = score < -1000;
}

Action Agent::Process(Percept &percept) {
  percept.Print();
  if (hasDied) return CLIMB;
  if (percept.Stench && state.agentHasArrow) {
    state.agentHasArrow = false;
    return SHOOT;
  }
  Action next = route.front();
  route.erase(route.begin());
  PrintAction(next);
  return next;
}
