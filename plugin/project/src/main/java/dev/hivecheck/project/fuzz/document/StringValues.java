package dev.hivecheck.project.fuzz.document;

import static java.util.Map.entry;

import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonWriter;
import dev.hivecheck.core.spec.Trap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Strings, and what goes wrong with them. */
final class StringValues implements Values {
  /** What no trap is about, though a dot, a dash or a slash may yet be lost. */
  private static final Pattern PLAIN = Pattern.compile("[a-zA-Z0-9][\\w.@/-]{0,39}");

  /** Each goes between two letters. */
  private static final Map<Trap, List<String>> INSIDE =
      Map.ofEntries(
          entry(Trap.COMMA, List.of(",")),
          entry(Trap.COLON, List.of(":")),
          entry(Trap.QUOTE, List.of("\"")),
          entry(Trap.BACKSLASH, List.of("\\")),
          entry(Trap.BRACE, List.of("{", "}")),
          entry(Trap.BRACKET, List.of("[", "]")),
          entry(Trap.BRACE_COMMA_BRACE, List.of("},{")),
          entry(Trap.PIPE, List.of("|", "||")),
          entry(Trap.PUNCTUATION, List.of("!#$%&'()*+-./;<=>?@^_`~")),
          entry(Trap.LINE_BREAK, List.of("\n", "\r")),
          entry(Trap.TAB, List.of("\t")),
          entry(Trap.CONTROL_CHARACTER, List.of("\u0001", "\u0002", "\u0003")),
          entry(Trap.CHINESE, List.of("数据")),
          entry(Trap.EMOJI, List.of("😀")),
          entry(Trap.CAPITALS, List.of("QZ")),
          entry(Trap.INNER_SPACE, List.of("  ")));

  private static final Map<Trap, String> WHOLE =
      Map.of(
          Trap.EMPTY_STRING,
          "",
          Trap.NULL_TEXT,
          "null",
          Trap.BACKSLASH_N,
          "\\N",
          Trap.LEADING_ZEROS,
          "007");

  /** Past VARCHAR(255) and VARCHAR(4000), which jobs cast to by habit. */
  private static final List<Integer> LONG = List.of(300, 5_000);

  private final Field field;
  private final String stem;
  private final String first;
  private final String last;

  StringValues(Field field, Random random) {
    this.field = field;
    this.first = letter(random);
    this.last = letter(random);
    this.stem =
        Optional.ofNullable(field.example)
            .map(Json::text)
            .filter(PLAIN.asMatchPredicate())
            .orElse(
                StringUtils.left(field.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z]", ""), 12)
                    + "_"
                    + first
                    + last);
  }

  /** None makes an escape after a backslash, so each seed has the same traps. */
  private static String letter(Random random) {
    String letters = "acdeghijkmpqswxyz";
    return String.valueOf(letters.charAt(random.nextInt(letters.length())));
  }

  @Override
  public Stream<String> plain(int n) {
    return Stream.of(n == 0 ? stem : stem + n, first + n, String.valueOf(n)).map(JsonWriter::quote);
  }

  @Override
  public Stream<Change> traps() {
    Stream<Change> inside =
        INSIDE.entrySet().stream()
            .flatMap(
                trap ->
                    trap.getValue().stream().map(text -> around(trap.getKey(), "", text + last)));
    Stream<Change> whole =
        WHOLE.entrySet().stream()
            .flatMap(
                trap ->
                    Change.to(trap.getKey(), field, Stream.of(JsonWriter.quote(trap.getValue()))));
    Stream<Change> others =
        Stream.of(
            around(Trap.BACKSLASH, "", "\\"),
            around(Trap.QUOTE, "\"", "\""),
            around(Trap.OUTER_SPACES, " ", " "),
            around(Trap.OUTER_SPACES, " ", ""));
    // Only JSON text has a choice of escapes.
    Stream<Change> escapes =
        Stream.of(
                escaped(Trap.UNICODE_ESCAPE, "\\u003d\\u00e9\\u6570"),
                escaped(Trap.UNICODE_ESCAPE, "\\ud83d\\ude00"),
                escaped(Trap.ESCAPED_SLASH, "\\/"))
            .filter(unused -> field.isInDocument());
    // A map of strings takes whatever an object has.
    boolean isOfMap =
        field.parent != null
            && field.parent.keyType().isPresent()
            && field.isInDocument()
            && !field.is(Field.Role.KEY);
    Stream<Change> number =
        Change.to(
            Trap.MANY_DIGITS,
            field,
            Stream.of(NumberValues.PAST_A_DOUBLE).filter(unused -> isOfMap));
    return Stream.of(inside, whole, others, escapes, number, longOnes())
        .flatMap(changes -> changes);
  }

  private Stream<Change> longOnes() {
    int most =
        field.scalarTypes().stream()
            .mapToInt(type -> type.parameter(0, Integer.MAX_VALUE))
            .min()
            .orElse(Integer.MAX_VALUE);
    return LONG.stream()
        .map(length -> Math.min(length, most))
        .distinct()
        .map(
            length ->
                new Change(
                    Trap.LONG_STRING,
                    field,
                    value(
                        tag -> JsonWriter.quote(StringUtils.rightPad(first + tag, length, last)))));
  }

  private Change around(Trap trap, String before, String after) {
    return new Change(trap, field, value(tag -> JsonWriter.quote(before + first + tag + after)));
  }

  private Change escaped(Trap trap, String escapes) {
    return new Change(trap, field, value(tag -> '"' + first + tag + escapes + last + '"'));
  }

  private static Edit value(UnaryOperator<String> withTag) {
    return new Edit.Value(withTag.apply(""), serial -> withTag.apply(String.valueOf(serial)));
  }
}
