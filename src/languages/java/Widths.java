package gridwalk;

import java.util.BitSet;

/** What the copy of overflow.ts calls. Java picks the method by the types, which the source does not show. */
public final class Widths {
  private static final BitSet told = new BitSet();

  public static long wide(long value) { return value; }
  public static double wide(double value) { return value; }
  public static long wide(Integer value) { return value; }
  public static long wide(Long value) { return value; }
  public static long wide(Character value) { return value; }
  public static double wide(Double value) { return value; }
  /** Anything else is being joined to a string. */
  public static String wide(Object value) { return ""; }

  public static int same(int line, int value, long exact) {
    return (int) same(line, (long) value, exact);
  }

  public static long same(int line, long value, long exact) {
    if (value != exact && !told.get(line)) {
      told.set(line);
      System.err.println("\ngridwalk: overflow " + line);
    }
    return value;
  }

  public static float same(int line, float value, double exact) { return value; }
  public static double same(int line, double value, double exact) { return value; }
  public static String same(int line, String value, String exact) { return value; }
}
