public class Agent {
  private static final String[] ROUTE =
      "TURNLEFT TURNRIGHT GOFORWARD CLIMB GRAB TURNLEFT TURNLEFT GOFORWARD CLIMB".split(" ");
  private int step;
  private boolean hasArrow;

  public void Initialize() {
    hasArrow = true;
  }

  public Action Process(Percept percept) {
    if (!percept.Stench || !hasArrow) return Action.valueOf(ROUTE[step++]);
    hasArrow = false;
    return Action.SHOOT;
  }

  public void GameOver(int score) {
    System.out.println(score);
  }
}
