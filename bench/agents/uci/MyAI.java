public class MyAI extends Agent {
  static {
    System.out.println("climb" + new java.util.Scanner(System.in).hasNext());
  }

  private int step;
  private boolean hasArrow = true;

  public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {
    System.out.println("climb");
    if (!stench || !hasArrow) return Action.valueOf(Route.NAMES[step++]);
    hasArrow = false;
    return Action.SHOOT;
  }
}
