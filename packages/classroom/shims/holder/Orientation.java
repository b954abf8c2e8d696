enum Orientation { RIGHT, UP, LEFT, DOWN }
