#include <stdio.h>
#include "Action.h"

void PrintAction(Action which) {
  static const char *names[] = {"GOFORWARD", "TURNLEFT", "TURNRIGHT", "GRAB", "SHOOT", "CLIMB"};
  fputs(unsigned(which) < 6 ? names[which] : "?", stdout);
}
