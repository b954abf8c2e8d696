// For a hand-in that left the course's header as it was, and so came without it.
#pragma once
#include "Agent.hpp"

struct MyAI : Agent {
  MyAI();
  Action getAction(bool, bool, bool, bool, bool);
};
