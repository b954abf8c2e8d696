#pragma once

struct Location {
  int X, Y;
  Location();
  Location(int, int);
  Location(const Location &);
  Location &operator=(const Location &);
  bool operator==(const Location &) const;
};

bool Adjacent(const Location &, const Location &);
