package gridwalk;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Calls a solution that is a method. The protocol is in host/call.ts. The build fills in the two names. It keeps to Java 8. */
public final class Call {
  private static final String OWNER = "{owner}", NAME = "{name}";
  private static String json;
  private static int at;

  public static void main(String[] unused) throws Throwable {
    List<String> lines = new ArrayList<>();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line; (line = input.readLine()) != null; ) if (!line.trim().isEmpty()) lines.add(line);
    Class<?> owner = Class.forName(OWNER);
    // A study group's file is often named for its author, and holds the class that was submitted.
    for (Class<?> inner : owner.getDeclaredClasses()) {
      if (inner.getSimpleName().equals("Solution") && methodOf(owner, lines.size()) == null) owner = inner;
    }
    Method method = methodOf(owner, lines.size());
    if (method == null) refuse("!function\n");
    if (method.getParameterCount() != lines.size()) refuse("!parameters " + method.getParameterCount() + "\n");
    Object[] arguments = new Object[lines.size()];
    for (int index = 0; index < arguments.length; index++) {
      json = lines.set(index, null);
      at = 0;
      try {
        arguments[index] = read(method.getGenericParameterTypes()[index]);
      } catch (IllegalArgumentException | IndexOutOfBoundsException misfit) {
        refuse("!type " + (index + 1) + "\n");
      }
    }
    json = null;
    try {
      method.setAccessible(true);
      StringBuilder result = new StringBuilder();
      write(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner), arguments), result);
      tell(result.toString());
    } catch (InvocationTargetException thrown) {
      List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(thrown.getCause().getStackTrace()));
      for (int last = frames.size() - 1; last > 0 && frames.get(last).getClassName().matches("(gridwalk|java|jdk|sun)\\..*"); last--) {
        frames.remove(last);
      }
      thrown.getCause().setStackTrace(frames.toArray(new StackTraceElement[0]));
      throw thrown.getCause();
    }
  }

  /** The one of that name, or else a public one. Of several, the likeliest has the right count of parameters and returns a value. */
  private static Method methodOf(Class<?> owner, int count) {
    Method best = null;
    int bestRank = 0;
    for (Method method : owner.getDeclaredMethods()) {
      boolean isNamed = method.getName().equals(NAME), isPublic = Modifier.isPublic(method.getModifiers());
      if (!isNamed && (!isPublic || Modifier.isStatic(method.getModifiers()) || !owner.getSimpleName().equals("Solution"))) continue;
      int rank = (isNamed ? 16 : 8) + (method.getParameterCount() == count ? 4 : 0) + (method.getReturnType() != void.class ? 2 : 0) + (isPublic ? 1 : 0);
      if (rank > bestRank) best = method;
      bestRank = Math.max(rank, bestRank);
    }
    return best;
  }

  private static Object instanceOf(Class<?> owner) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(owner.getModifiers()) ? null : owner.getDeclaringClass();
    Constructor<?> constructor = outer == null ? owner.getDeclaredConstructor() : owner.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
  }

  private static void refuse(String why) throws Exception {
    tell(why);
    throw new Error(why.trim());
  }

  private static void tell(String text) throws Exception {
    try (OutputStream file = new FileOutputStream("gridwalk-result")) {
      file.write(text.getBytes("UTF-8"));
    }
  }

  private static char next() {
    while (json.charAt(at) == ' ' || json.charAt(at) == ',') at++;
    return json.charAt(at);
  }

  private static Object read(Type type) {
    Class<?> kind = type instanceof Class ? (Class<?>) type : List.class;
    if (next() == '"') {
      String text = readString();
      if (kind == String.class) return text;
      if (kind == char[].class) return text.toCharArray();
      if ((kind == char.class || kind == Character.class) && text.length() == 1) return text.charAt(0);
    } else if (next() == '[') {
      if (!kind.isArray() && !(type instanceof ParameterizedType)) throw new IllegalArgumentException();
      Type inner = kind.isArray() ? kind.getComponentType() : ((ParameterizedType) type).getActualTypeArguments()[0];
      List<Object> items = new ArrayList<>();
      for (at++; next() != ']'; ) items.add(read(inner));
      at++;
      if (!kind.isArray()) return items;
      Object array = Array.newInstance(kind.getComponentType(), items.size());
      for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
      return array;
    } else {
      int start = at;
      while (at < json.length() && ", ]".indexOf(json.charAt(at)) < 0) at++;
      String word = json.substring(start, at);
      if (kind == int.class || kind == Integer.class) return Integer.valueOf(word);
      if (kind == long.class || kind == Long.class) return Long.valueOf(word);
      if (kind == double.class || kind == Double.class) return Double.valueOf(word);
      if (kind == float.class || kind == Float.class) return Float.valueOf(word);
      if ((kind == boolean.class || kind == Boolean.class) && word.matches("true|false")) return Boolean.valueOf(word);
    }
    throw new IllegalArgumentException();
  }

  private static String readString() {
    StringBuilder text = new StringBuilder();
    for (at++; json.charAt(at) != '"'; at++) {
      char one = json.charAt(at);
      if (one != '\\') text.append(one);
      else if (json.charAt(++at) != 'u') text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(json.charAt(at))));
      else text.append((char) Integer.parseInt(json.substring(at + 1, (at += 4) + 1), 16));
    }
    at++;
    return text.toString();
  }

  private static void write(Object value, StringBuilder text) {
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value == null || value instanceof Number || value instanceof Boolean) text.append(value);
    else if (value instanceof CharSequence || value instanceof Character) {
      text.append('"');
      for (char one : value.toString().toCharArray()) {
        if (one < ' ') text.append(String.format("\\u%04x", (int) one));
        else text.append(one == '"' || one == '\\' ? "\\" : "").append(one);
      }
      text.append('"');
    } else if (value.getClass().isArray()) {
      text.append('[');
      for (int index = 0; index < Array.getLength(value); index++) write(Array.get(value, index), text.append(index > 0 ? "," : ""));
      text.append(']');
    } else text.append('<').append(value.getClass().getSimpleName()).append('>');
  }
}
