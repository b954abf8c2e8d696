// Stands in for the course's base class when a hand-in comes without it.
#pragma once

struct Agent {
  enum Action { TURN_LEFT, TURN_RIGHT, FORWARD, SHOOT, GRAB, CLIMB };
  virtual Action getAction(bool, bool, bool, bool, bool) = 0;
};
