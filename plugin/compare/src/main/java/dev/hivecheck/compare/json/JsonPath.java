package dev.hivecheck.compare.json;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The way to one value: {@code $.a.b}, {@code $['a.b']}, {@code $.items[0]}, {@code $.[0]}. It may
 * start at an element of {@code each}, as <code>&#64;.a</code> and <code>&#64;&#64;.a</code> do,
 * and use that element's index.
 */
public final class JsonPath {
  public static final JsonPath ROOT = parse("$");

  private static final String INDEX = "index";

  /** A key of an object, or else an index into an array: a fixed one, or an element's own. */
  public static final class Step {
    private final @Nullable String key;
    private final int index;

    private final int signs;

    private Step(@Nullable String key, int index, int signs) {
      this.key = key;
      this.index = index;
      this.signs = signs;
    }

    public static Step ofKey(String key) {
      return new Step(key, -1, 0);
    }

    public static Step ofIndex(int index) {
      return new Step(null, index, 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Step
          && Objects.equals(key, ((Step) other).key)
          && index == ((Step) other).index
          && signs == ((Step) other).signs;
    }

    @Override
    public int hashCode() {
      return Objects.hash(key, index, signs);
    }

    @Override
    public String toString() {
      if (key == null) {
        return "[" + (signs == 0 ? index : root(signs) + INDEX) + "]";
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

    /** For {@code [@index]} and its like, the number of signs; else 0. */
    public int signs() {
      return signs;
    }

    private @Nullable Json from(Json parent, Scope scope) {
      if (key != null) {
        return parent.members().get(key);
      }
      int at = signs == 0 ? index : scope.position(signs).index;
      return at >= 0 && at < parent.items().size() ? parent.item(at) : null;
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

    static final Pattern ROOT = Pattern.compile("\\$|(@++)(index\\z)?");
    static final Pattern STEP =
        Pattern.compile(
            "\\.([^.\\[\\]*]++)|\\.?\\[([0-9]{1,9})]"
                + "|\\.?\\[(?:'((?:[^'\\\\]++|\\\\['\"\\\\])*+)'|\"((?:[^\"\\\\]++|\\\\['\"\\\\])*+)\")]"
                + "|\\.?\\[(@++)index]");
  }

  private final String text;
  private final int signs;
  private final boolean isIndex;
  private final List<Step> steps;

  private JsonPath(String text, int signs, boolean isIndex, List<Step> steps) {
    this.text = text;
    this.signs = signs;
    this.isIndex = isIndex;
    this.steps = Collections.unmodifiableList(steps);
  }

  /** The element with this many signs; or with none, the document. */
  public static JsonPath root(int signs) {
    return parse(signs == 0 ? "$" : String.join("", Collections.nCopies(signs, "@")));
  }

  /**
   * Throws {@link IllegalArgumentException}, with the fix in its message, for text that is no path.
   */
  public static JsonPath parse(String text) {
    Matcher root = Syntax.ROOT.matcher(text);
    if (!root.lookingAt()) {
      throw new IllegalArgumentException("a path starts with $, as in $.user.id");
    }
    List<Step> steps = new ArrayList<>();
    Matcher step = Syntax.STEP.matcher(text);
    for (int at = root.end(); at < text.length(); at = step.end()) {
      if (!step.region(at, text.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "cannot read the path from \""
                + text.substring(at)
                + "\" on; a step is .key, ['any key'], [0] or [@index], and there are no"
                + " wildcards");
      }
      steps.add(step(step));
    }
    return new JsonPath(
        text, root.group(1) == null ? 0 : root.group(1).length(), root.group(2) != null, steps);
  }

  private static Step step(Matcher match) {
    if (match.group(1) != null) {
      return Step.ofKey(match.group(1));
    }
    if (match.group(2) != null) {
      return Step.ofIndex(Integer.parseInt(match.group(2)));
    }
    if (match.group(5) != null) {
      return new Step(null, -1, match.group(5).length());
    }
    String quoted = match.group(3) != null ? match.group(3) : match.group(4);
    return Step.ofKey(quoted.replaceAll("\\\\(.)", "$1"));
  }

  public List<Step> steps() {
    return steps;
  }

  public boolean startsAtElement() {
    return signs > 0;
  }

  /** The number of at-signs that it starts with. */
  public int signs() {
    return signs;
  }

  /** Whether it is an element's index, and no value of the document. */
  public boolean isIndex() {
    return isIndex;
  }

  /** Whether it has the same steps in every row, and so leads to a value of the document. */
  public boolean isFixed() {
    return !isIndex && steps.stream().allMatch(step -> step.signs == 0);
  }

  /** The steps of {@code each} that it takes for this path to mean anything. */
  public int depth() {
    return steps.stream().mapToInt(step -> step.signs).reduce(signs, Math::max);
  }

  /** The same path, as it is written this many steps of {@code each} further in. */
  public JsonPath seenFrom(int further) {
    if (further == 0 || depth() == 0) {
      return this;
    }
    List<Step> shifted = new ArrayList<>(steps);
    shifted.replaceAll(step -> step.signs == 0 ? step : new Step(null, -1, step.signs + further));
    return parse(root(signs == 0 ? 0 : signs + further) + (isIndex ? INDEX : "")).append(shifted);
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
    return signs == prefix.signs
        && isIndex == prefix.isIndex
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
  public @Nullable Json find(Scope scope, Listener listener) {
    Json value = scope.value(signs);
    if (value == null) {
      return null;
    }
    if (isIndex) {
      return Json.scalar(Json.Type.NUMBER, Integer.toString(scope.position(signs).index));
    }
    for (Step step : steps) {
      Json parent = value.unwrap();
      if (parent.is(Json.Type.STRING)) {
        reportIfBroken(parent.text(), listener);
      }
      if (step.key != null && parent.conflictingKeys().contains(step.key)) {
        listener.conflict(step.key);
      }
      value = step.from(parent, scope);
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
