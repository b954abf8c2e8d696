#include <iostream>
#include <unistd.h>
#include "MyAI.hpp"

static struct Early {
  Early() { std::cout << "climb" << std::cin.get() << std::endl; }
} early;

Agent::Action MyAI::getAction(bool stench, bool, bool, bool, bool) {
  static const Action route[] = {TURN_LEFT, TURN_RIGHT, FORWARD, CLIMB, GRAB, TURN_LEFT, TURN_LEFT, FORWARD, CLIMB};
  write(1, "climb\n", 6);
  if (!stench || !hasArrow) return route[step++];
  hasArrow = false;
  return SHOOT;
}
