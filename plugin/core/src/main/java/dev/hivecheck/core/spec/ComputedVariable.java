package dev.hivecheck.core.spec;

import dev.hivecheck.compare.convert.TimePatterns;
import dev.hivecheck.core.common.Text;
import dev.hivecheck.core.spec.yaml.Fields;
import dev.hivecheck.core.spec.yaml.Value;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;

/** A variable that is a day, some days away from another variable's. */
record ComputedVariable(Value from, int days, Optional<DateTimeFormatter> format) {
  private static final List<String> KEYS = List.of("from", "days", "format");

  static Optional<ComputedVariable> read(Value value) {
    Fields fields = value.fields(KEYS);
    int days =
        fields.optional("days").flatMap(number -> number.parse(ComputedVariable::days)).orElse(0);
    Optional<DateTimeFormatter> format =
        fields.optional("format").flatMap(pattern -> pattern.parse(TimePatterns::printer));
    return fields
        .required("from", "the name of the variable that holds a day")
        .map(from -> new ComputedVariable(from, days, format));
  }

  private static int days(String text) {
    if (!text.matches("[+-]?[0-9]{1,5}")) {
      throw new IllegalArgumentException("write a whole number, such as -1 for the day before");
    }
    return Integer.parseInt(text);
  }

  /** The other variable's name. */
  String base() {
    return from.text().map(Text::value).orElse("").replaceAll("\\A\\$\\{(.*)}\\z", "$1");
  }

  /** With no {@code format}, it is written as the other is. */
  Day after(Day other) {
    return new Day(other.date().plusDays(days), format.orElse(other.format()));
  }
}
