#pragma once

enum Orientation { RIGHT, UP, LEFT, DOWN };
void PrintOrientation(Orientation);
