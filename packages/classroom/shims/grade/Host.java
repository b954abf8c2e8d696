package cavegrade;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.Arrays;
import java.util.concurrent.Semaphore;

/** Runs a Java game for `cave grade`, and writes the signals that programs/signals.ts describes. It needs Java 8. */
public final class Host {
  private static final String NEXT = "[[cave next]]\n";
  /** Made early, since there will be no room to make it when it is needed. */
  private static final byte[] OUT_OF_MEMORY = "[[cave used 0 999999]]".getBytes();
  /** Each finished game leaves a thread and its objects behind, so the JVM is replaced before they add up. */
  private static final int MOST_GAMES = 200, MOST_BYTES = 48 << 20;

  private static final InputStream keyboard = System.in;
  private static final OutputStream screen = new FileOutputStream(FileDescriptor.out);
  private static final OutputStream errors = new FileOutputStream(FileDescriptor.err);
  private static final Semaphore nextGame = new Semaphore(0);
  private static int gamesLeft;

  /** For a command after --run, which loads this class as an agent. */
  public static void premain(String options) throws IOException {
    startWatchdog();
    System.setIn(new BufferedInputStream(new Input()));
  }

  /** Takes "once" or "again", the folder of the game's classes, its main class and its arguments.
   * With no arguments, it only shows that this JVM can load it. */
  public static void main(String[] args) throws Throwable {
    if (args.length == 0) return;
    startWatchdog();
    if (args[0].equals("once")) {
      play(args, Host.class.getClassLoader());
      return;
    }
    for (gamesLeft = MOST_GAMES; ; gamesLeft--) {
      Thread game = new Thread("main") {
        @Override public void run() {
          try {
            play(args, new FreshClasses(new File(args[1])));
          } catch (Throwable error) {
            System.err.print("Exception in thread \"main\" ");
            error.printStackTrace();
            exit(1);
          }
          exit(0);
        }
      };
      game.start();
      nextGame.acquire();
    }
  }

  /** Stands in for Thread.sleep. It throws as that does, so that a catch still compiles. */
  public static void sleep(Object... length) throws InterruptedException {}

  /** Stands in for System.exit. */
  public static void exit(int status) {
    if (!canPlayAgain()) System.exit(status);
    signal("exit " + (status & 255) + " again");
    nextLine();
    System.exit(status);
  }

  private static void play(String[] args, ClassLoader loader) throws Throwable {
    System.setIn(new BufferedInputStream(new Input()));
    System.setOut(new Output(screen));
    System.setErr(new Output(errors));
    Thread.currentThread().setContextClassLoader(loader);
    try {
      Class<?> game = Class.forName(args[2], true, loader);
      Method main = null;
      for (Method each : game.getDeclaredMethods()) {
        boolean takesArguments = Arrays.equals(each.getParameterTypes(), new Class<?>[] {String[].class});
        if (each.getName().equals("main") && (takesArguments || main == null && each.getParameterCount() == 0)) main = each;
      }
      if (main == null) throw new NoSuchMethodError(args[2] + " has no method main(String[] args)");
      main.setAccessible(true);
      // Since Java 25, main need not be static or take arguments.
      Constructor<?> maker = Modifier.isStatic(main.getModifiers()) ? null : game.getDeclaredConstructor();
      if (maker != null) maker.setAccessible(true);
      Object[] values = {Arrays.copyOfRange(args, 3, args.length)};
      main.invoke(maker == null ? null : maker.newInstance(), Arrays.copyOf(values, main.getParameterCount()));
    } catch (Throwable error) {
      Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
      if (cause instanceof OutOfMemoryError) screen.write(OUT_OF_MEMORY);
      throw withoutHost(cause);
    }
  }

  /** Cuts a stack trace off below the game's own code. */
  private static Throwable withoutHost(Throwable error) {
    for (Throwable each = error; each != null; each = each.getCause()) {
      StackTraceElement[] trace = each.getStackTrace();
      int end = trace.length;
      while (end > 0 && trace[end - 1].getClassName().matches("(cavegrade|java|jdk|sun)\\..*")) end--;
      each.setStackTrace(Arrays.copyOf(trace, end));
    }
    return error;
  }

  private static boolean canPlayAgain() {
    return gamesLeft > 0 && Runtime.getRuntime().totalMemory() < MOST_BYTES;
  }

  private static void signal(String words) {
    try {
      screen.write(("[[cave " + words + "]]").getBytes("UTF-8"));
    } catch (IOException caveHasGone) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Waits for Cave's next line. If that asks for a new game, this game's thread stops for good, as if killed. */
  private static byte[] nextLine() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int next = 0; next != '\n' && (next = keyboard.read()) >= 0; ) line.write(next);
    } catch (IOException caveHasGone) {
      Runtime.getRuntime().halt(1);
    }
    if (line.toString().equals(NEXT)) {
      nextGame.release();
      new Semaphore(0).acquireUninterruptibly();
    }
    return line.toByteArray();
  }

  private static void startWatchdog() {
    if (System.getenv("CAVE_REPORT_USAGE") == null) return;
    Thread watchdog = new Thread() {
      @Override public void run() {
        try {
          // Most games are over by now, and need not load what follows.
          sleep(500);
          ThreadMXBean threads = ManagementFactory.getThreadMXBean();
          for (long told = -1; ; sleep(100)) {
            long used = 0;
            for (long id : threads.getAllThreadIds()) used += Math.max(0, threads.getThreadCpuTime(id));
            used /= 1000000;
            if (told < 0 || used < told) told = used;
            if (used - told < 50) continue;
            // The JVM itself limits memory.
            signal("used " + (used - told) + " 0");
            told = used;
          }
        } catch (InterruptedException ended) {
          return;
        }
      }
    };
    watchdog.setDaemon(true);
    watchdog.start();
  }

  private static final class Input extends InputStream {
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    private InputStream filled() {
      if (line.available() > 0) return line;
      signal(canPlayAgain() ? "read again" : "read");
      return line = new ByteArrayInputStream(nextLine());
    }

    @Override public int read() throws IOException { return filled().read(); }
    @Override public int read(byte[] into, int at, int most) throws IOException { return filled().read(into, at, most); }
    @Override public int available() { return line.available(); }
  }

  /** A game that closes its output must not close the next game's. */
  private static final class Output extends PrintStream {
    Output(OutputStream stream) throws IOException { super(stream, true, "UTF-8"); }

    @Override public void close() {}
  }

  /** Loads the game's classes anew, so that no static field outlives a game. */
  private static final class FreshClasses extends URLClassLoader {
    FreshClasses(File folder) throws IOException { super(new URL[] {folder.toURI().toURL()}); }

    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      boolean isShared = name.startsWith("java.") || name.startsWith("cavegrade.");
      if (isShared || findResource(name.replace('.', '/') + ".class") == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }
}
