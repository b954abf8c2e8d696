// For a hand-in that left the course's header as it was, and so came without it.
#pragma once
#include "Action.h"
#include "Percept.h"

struct Agent {
  Agent();
  ~Agent();
  void Initialize();
  Action Process(Percept &);
  void GameOver(int);
};
