class Route {
  static final String[] NAMES = "TURN_LEFT TURN_RIGHT FORWARD CLIMB GRAB TURN_LEFT TURN_LEFT FORWARD CLIMB".split(" ");
}
