public class Agent {
  private static final String[] ROUTE =
      "TURNLEFT TURNRIGHT GOFORWARD CLIMB GRAB TURNLEFT TURNLEFT GOFORWARD CLIMB".split(" ");
  private int step;
  private boolean hasArrow;
  private boolean hasDied;

  public void Initialize() {
    step = 0;
    hasArrow = true;
  }

  public Action Process(Percept percept) {
    if (hasDied) return Action.CLIMB;
    if (!percept.Stench || !hasArrow) return Action.valueOf(ROUTE[step++]);
    hasArrow = false;
    return Action.SHOOT;
  }

  public void GameOver(int score) {
    System.out.println(score);
    hasDied = score < -1000;
  }
}
