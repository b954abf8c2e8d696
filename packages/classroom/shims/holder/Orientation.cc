#include <stdio.h>
#include "Orientation.h"

void PrintOrientation(Orientation which) {
  static const char *names[] = {"RIGHT", "UP", "LEFT", "DOWN"};
  fputs(unsigned(which) < 4 ? names[which] : "?", stdout);
}
