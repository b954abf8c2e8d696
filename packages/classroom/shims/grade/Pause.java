package cavegrade;

/** Stands in for Thread.sleep while a program is graded. It throws as that does, so that a catch still compiles. */
public final class Pause {
  public static void skip(Object... length) throws InterruptedException {}
}
