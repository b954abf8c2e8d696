#include <stdio.h>
#include "Percept.h"

Percept::Percept() : Percept(0, 0, 0, 0, 0) {}
Percept::Percept(bool a, bool b, bool c, bool d, bool e) : Stench(a), Breeze(b), Glitter(c), Bump(d), Scream(e) {}
Percept::Percept(const Percept &) = default;
Percept &Percept::operator=(const Percept &) = default;
void Percept::SetPercept(bool a, bool b, bool c, bool d, bool e) { *this = Percept(a, b, c, d, e); }
void Percept::Print() { printf("percept %d%d%d%d%d\n", Stench, Breeze, Glitter, Bump, Scream); }
