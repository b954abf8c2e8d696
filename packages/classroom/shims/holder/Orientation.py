RIGHT, UP, LEFT, DOWN = range(4)
