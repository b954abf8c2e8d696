#include <iostream>
#include "Agent.h"
#include "WorldState.h"

static ActionList route;
static WorldState state;

Agent::Agent() { route.insert(route.end(), {TURNLEFT, TURNRIGHT, GOFORWARD, CLIMB, GRAB, TURNLEFT, TURNLEFT, GOFORWARD, CLIMB}); }
Agent::~Agent() { route.clear(); }
void Agent::Initialize() { state.agentHasArrow = Adjacent(Location(1, 1), Location(1, 2)); }
void Agent::GameOver(int score) { cout << score << endl; }

Action Agent::Process(Percept &percept) {
  percept.Print();
  if (percept.Stench && state.agentHasArrow) {
    state.agentHasArrow = false;
    return SHOOT;
  }
  Action next = route.front();
  route.erase(route.begin());
  PrintAction(next);
  return next;
}
