package cavegrade;

import java.io.*;

/** Stands in for java.io.Console, which Java gives only to a program in a terminal. */
public final class Console implements Flushable {
  private static InputStream source;
  private static Console current;

  private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
  private final PrintWriter writer = new PrintWriter(System.out, true);

  /** Stands in for System.console. Each game has its own System.in, and so its own console. */
  public static Console get() {
    if (source != System.in) current = new Console();
    source = System.in;
    return current;
  }

  public Reader reader() { return reader; }
  public PrintWriter writer() { return writer; }
  public boolean isTerminal() { return true; }
  public void flush() { writer.flush(); }
  public Console printf(String format, Object... values) { return format(format, values); }
  public char[] readPassword() { return readPassword(""); }
  public char[] readPassword(String format, Object... values) { return readLine(format, values).toCharArray(); }
  public String readLine() { return readLine(""); }

  public Console format(String format, Object... values) {
    writer.format(format, values);
    return this;
  }

  public String readLine(String format, Object... values) {
    format(format, values);
    try {
      return reader.readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }
}
