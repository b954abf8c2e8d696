#pragma once
#include <vector>
#include "Location.h"
#include "Orientation.h"

using namespace std;

struct WorldState {
  int worldSize;
  Location agentLocation, goldLocation, wumpusLocation;
  vector<Location> pitLocations;
  Orientation agentOrientation;
  bool agentAlive, agentHasArrow, agentHasGold, agentInCave, wumpusAlive;
};
