#include <stdlib.h>
#include "Location.h"

Location::Location() : Location(0, 0) {}
Location::Location(int column, int row) : X(column), Y(row) {}
Location::Location(const Location &) = default;
Location &Location::operator=(const Location &) = default;
bool Location::operator==(const Location &other) const { return X == other.X && Y == other.Y; }
bool Adjacent(const Location &a, const Location &b) { return abs(a.X - b.X) + abs(a.Y - b.Y) == 1; }
