import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Plays a course's Java agent over Cave's line protocol: CaveShim COURSE CLASS. */
public class CaveShim {
  private static final String[] SIGNALS = {"stench", "breeze", "glitter", "bump", "scream"};
  private static final String[] WORDS = {"forward", "left", "right", "grab", "shoot", "climb"};
  private static final String[] UCI_NAMES = {"FORWARD", "TURN_LEFT", "TURN_RIGHT", "GRAB", "SHOOT", "CLIMB"};
  private static final String[] HOLDER_NAMES = {"GOFORWARD", "TURNLEFT", "TURNRIGHT", "GRAB", "SHOOT", "CLIMB"};

  public static void main(String[] args) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    PrintStream answers = System.out;
    // Before the agent's class is loaded, since that may print too.
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
    int status = 0;
    try {
      serve(args[0].equals("uci"), Class.forName(args[1]), requests, answers);
    } catch (Throwable error) {
      printError(error instanceof InvocationTargetException ? error.getCause() : error);
      status = 1;
    }
    // A thread of the agent's must not keep the process alive.
    System.exit(status);
  }

  private static void serve(boolean isUci, Class<?> type, BufferedReader requests, PrintStream answers)
      throws Exception {
    Method decide = isUci ? method(type, "getAction", 5) : method(type, "Process", 1);
    Object agent = null;
    boolean isSameWorld = false;
    for (String line; (line = requests.readLine()) != null; ) {
      if (line.equals("new")) {
        if (isUci || !isSameWorld) agent = create(type);
        if (!isUci) method(type, "Initialize", 0).invoke(agent);
      } else if (line.startsWith("over ")) {
        isSameWorld = line.endsWith(" again");
        try {
          if (!isUci) method(type, "GameOver", 1).invoke(agent, Integer.valueOf(line.split(" ")[1]));
        } catch (InvocationTargetException error) {
          // This world is scored already, and the next one is not to blame.
          printError(error.getCause());
        }
      } else {
        Object[] signals = new Object[SIGNALS.length];
        for (int at = 0; at < signals.length; at++) signals[at] = line.charAt(at) == '1';
        Object[] given = isUci ? signals : new Object[] {percept(decide.getParameterTypes()[0], signals)};
        answers.print(wordFor(decide.invoke(agent, given), isUci ? UCI_NAMES : HOLDER_NAMES) + "\n");
        answers.flush();
      }
    }
  }

  private static String wordFor(Object action, String[] names) {
    int at = action instanceof Enum ? Arrays.asList(names).indexOf(((Enum<?>) action).name()) : -1;
    if (action instanceof Integer) at = (Integer) action;
    return at >= 0 && at < WORDS.length ? WORDS[at] : "<" + action + ">";
  }

  private static Object percept(Class<?> type, Object[] signals) throws Exception {
    Object percept = create(type);
    for (Field field : type.getDeclaredFields()) {
      field.setAccessible(true);
      for (int at = 0; at < signals.length; at++)
        if (field.getName().equalsIgnoreCase(SIGNALS[at])) field.set(percept, signals[at]);
    }
    return percept;
  }

  private static Object create(Class<?> type) throws Exception {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static Method method(Class<?> type, String name, int parameters) throws NoSuchMethodException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass())
      for (Method method : owner.getDeclaredMethods())
        if (method.getName().equals(name) && method.getParameterCount() == parameters) {
          method.setAccessible(true);
          return method;
        }
    throw new NoSuchMethodException(type.getName() + "." + name);
  }

  /** Prints a stack trace without the frames of this shim, which would push the agent's own out of sight. */
  private static void printError(Throwable error) {
    error.setStackTrace(Arrays.stream(error.getStackTrace())
        .filter(frame -> !frame.getClassName().matches("CaveShim|.*\\.reflect\\..*"))
        .toArray(StackTraceElement[]::new));
    error.printStackTrace();
  }
}
