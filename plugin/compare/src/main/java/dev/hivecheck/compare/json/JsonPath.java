package dev.hivecheck.compare.json;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The way to one value: {@code $.a.b}, {@code $['a.b']}, {@code $.items[0]}, {@code $.[0]}. */
public final class JsonPath {
  public static final JsonPath ROOT = parse("$");

  /** The element of the array that {@code each} names. */
  public static final JsonPath ELEMENT = parse("@");

  /** A key of an object, or else an index into an array. */
  public static final class Step {
    private final @Nullable String key;
    private final int index;

    private Step(@Nullable String key, int index) {
      this.key = key;
      this.index = index;
    }

    public static Step ofKey(String key) {
      return new Step(key, -1);
    }

    public static Step ofIndex(int index) {
      return new Step(null, index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Step
          && Objects.equals(key, ((Step) other).key)
          && index == ((Step) other).index;
    }

    @Override
    public int hashCode() {
      return Objects.hash(key, index);
    }

    @Override
    public String toString() {
      if (key == null) {
        return "[" + index + "]";
      }
      return key.matches("[^.\\[\\]*\\s'\"]+")
          ? "." + key
          : "['" + key.replaceAll("['\\\\]", "\\\\$0") + "']";
    }

    public @Nullable String key() {
      return key;
    }

    public int index() {
      return index;
    }

    private @Nullable Json from(Json parent) {
      if (key != null) {
        return parent.members().get(key);
      }
      return index < parent.items().size() ? parent.item(index) : null;
    }
  }

  /** Is told of what may have cost a value, on the way to it. */
  public interface Listener {
    /** A key has two different values. */
    void conflict(String key);

    /** A string starts as a JSON object does, and is none: it was most likely cut off. */
    void broken(String text, InvalidJsonException error);
  }

  private static final class Syntax {
    static final Pattern OPENS_AN_OBJECT = Pattern.compile("[\\s\\[]*+\\{\\s*+\"");

    static final Pattern STEP =
        Pattern.compile(
            "\\.([^.\\[\\]*]++)|\\.?\\[([0-9]{1,9})]"
                + "|\\.?\\[(?:'((?:[^'\\\\]++|\\\\['\"\\\\])*+)'|\"((?:[^\"\\\\]++|\\\\['\"\\\\])*+)\")]");
  }

  private final String text;
  private final List<Step> steps;

  private JsonPath(String text, List<Step> steps) {
    this.text = text;
    this.steps = Collections.unmodifiableList(steps);
  }

  /**
   * Throws {@link IllegalArgumentException}, with the fix in its message, for text that is no path.
   */
  public static JsonPath parse(String text) {
    if (!text.startsWith("$") && !text.startsWith("@")) {
      throw new IllegalArgumentException("a path starts with $, as in $.user.id");
    }
    List<Step> steps = new ArrayList<>();
    Matcher step = Syntax.STEP.matcher(text);
    for (int at = 1; at < text.length(); at = step.end()) {
      if (!step.region(at, text.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "cannot read the path from \""
                + text.substring(at)
                + "\" on; a step is .key, ['any key'] or [0], and there are no wildcards");
      }
      steps.add(step(step));
    }
    return new JsonPath(text, steps);
  }

  private static Step step(Matcher match) {
    if (match.group(1) != null) {
      return new Step(match.group(1), -1);
    }
    if (match.group(2) != null) {
      return new Step(null, Integer.parseInt(match.group(2)));
    }
    String quoted = match.group(3) != null ? match.group(3) : match.group(4);
    return new Step(quoted.replaceAll("\\\\(.)", "$1"), -1);
  }

  public List<Step> steps() {
    return steps;
  }

  public boolean startsAtElement() {
    return text.startsWith("@");
  }

  /** What the first step needs to go into; null if there is no step. */
  public Json.@Nullable Type rootType() {
    if (steps.isEmpty()) {
      return null;
    }
    return steps.get(0).key == null ? Json.Type.ARRAY : Json.Type.OBJECT;
  }

  /** Another path, with its {@code $} standing for this one. */
  public JsonPath resolve(JsonPath other) {
    return other.startsAtElement() ? other : append(other.steps);
  }

  public JsonPath append(List<Step> more) {
    return parse(text + more.stream().map(Step::toString).collect(joining()));
  }

  public boolean startsWith(JsonPath prefix) {
    return startsAtElement() == prefix.startsAtElement()
        && steps.size() >= prefix.steps.size()
        && steps.subList(0, prefix.steps.size()).equals(prefix.steps);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonPath
        && startsWith((JsonPath) other)
        && ((JsonPath) other).startsWith(this);
  }

  @Override
  public int hashCode() {
    return steps.hashCode();
  }

  /** The value at this path, if any. A string on the way is read as the JSON that it holds. */
  public @Nullable Json find(Json document, Json element, Listener listener) {
    Json value = startsAtElement() ? element : document;
    for (Step step : steps) {
      Json parent = value.unwrap();
      if (parent.is(Json.Type.STRING)) {
        reportIfBroken(parent.text(), listener);
      }
      if (step.key != null && parent.conflictingKeys().contains(step.key)) {
        listener.conflict(step.key);
      }
      value = step.from(parent);
      if (value == null) {
        return null;
      }
    }
    return value;
  }

  private static void reportIfBroken(String text, Listener listener) {
    try {
      if (Syntax.OPENS_AN_OBJECT.matcher(text).lookingAt()) {
        JsonReader.read(text);
      }
    } catch (InvalidJsonException e) {
      listener.broken(text, e);
    }
  }

  @Override
  public String toString() {
    return text;
  }
}
