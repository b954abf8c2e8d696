#pragma once
#include <vector>

// Agents count on the course's headers for this.
using namespace std;

struct Percept {
  bool Stench, Breeze, Glitter, Bump, Scream;
  Percept();
  Percept(bool, bool, bool, bool, bool);
  Percept(const Percept &);
  Percept &operator=(const Percept &);
  void SetPercept(bool, bool, bool, bool, bool);
  void Print();
};

using PerceptList = vector<Percept>;
