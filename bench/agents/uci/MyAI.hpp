#pragma once
#include "Agent.hpp"

class MyAI : public Agent {
  int step = 0;
  bool hasArrow = true;

 public:
  Action getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream);
};
