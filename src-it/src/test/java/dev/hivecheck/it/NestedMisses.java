package dev.hivecheck.it;

import dev.hivecheck.compare.ExpectedCells;
import dev.hivecheck.compare.Match;
import dev.hivecheck.compare.cell.Cell;
import dev.hivecheck.compare.cell.CellType;
import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.Json;
import dev.hivecheck.compare.json.JsonWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded values of any type with their JSON, right or wrong by as little as can be. */
final class NestedMisses {
  /**
   * @param stored a plain Java value, as {@link Delimited} takes it
   * @param ordinary the pair is right, and of a sort that must be proved
   */
  record Sample(String json, Object stored, boolean ordinary) {}

  /** For each type, values as a table holds them; each is followed by JSON that equals it. */
  private static final Map<String, List<String>> SCALARS =
      Map.of(
          "bigint",
          List.of("0 0", "10 10 \"10\"", "1 1", "-100 -100", "9007199254740993 9007199254740993"),
          "decimal(9,2)",
          List.of("0 0 0.0", "1.5 1.5 1.500 \"1.50\"", "15 15 15.0", "150 150", "-0.05 -0.05"),
          "double",
          List.of(
              "0 0 0.0",
              "100 100 100.0 1e2",
              "1e-5 1e-05 0.00001 1.0E-5",
              "1e-4 0.0001 1.0E-4",
              "-12345678.9 -12345678.9 -1.23456789E7",
              "1e10 10000000000 1e+10 1.0E10",
              "1.5e300 1.5E300",
              "NaN \"NaN\""),
          "boolean",
          List.of("true true \"true\"", "false false"),
          "date",
          List.of("2026-12-01 \"2026-12-01\"", "1999-12-31 \"1999-12-31\""),
          "timestamp",
          List.of(
              "2026-12-01_08:00:00 \"2026-12-01T08:00:00.000Z\" \"2026-12-01_08:00:00\"",
              "2026-12-01_08:00:00.25 \"2026-12-01T08:00:00.250\""));

  /** Each is JSON as Python writes it, and the same as Hive's functions do. */
  private static final String[][] NESTED_TEXTS = {
    {"[1, [2], {}]", "[1,[2],{}]"},
    {"{\"a\": \"x, y: z\", \"b\": {\"a\": 1.50}}", "{\"a\":\"x, y: z\",\"b\":{\"a\":1.50}}"},
    {"{\"\\u53f7\": [\"\\ud83d\\ude00\\/\"]}", "{\"号\":[\"😀/\"]}"},
    {"{\"k\": \"\\\"\\\\u0041\\n\\u001f\\\\\"}", "{\"k\":\"\\\"\\\\u0041\\n\\u001f\\\\\"}"}
  };

  /** Each is JSON, and text that a careless proof would take for it. */
  private static final String[][] FALSE_TEXTS = {
    {"{\"a\": 1, \"a\": 2}", "{\"a\":1,\"a\":2}"},
    {"[{\"a\": 1, \"b\": [], \"\\u0061\": 2}]", "[{\"a\":1,\"b\":[],\"a\":2}]"},
    {"{\"\\n\": 1, \"\\u000a\": 2}", "{\"\\n\":1,\"\\u000a\":2}"},
    {"{\"a\":\"\\u0041\" ,\"a\" :2}", "{\"a\":\"A\" ,\"a\" :2}"},
    {"\"[1, 2]\"", "[1,2]"},
    {"[\"a b\"]", "[\"ab\"]"},
    {"[\"\\u0022\"]", "[\"\"\"]"},
    {"[\"\\u005C\"]", "[\"\\\"]"},
    {"[\"\\u001f\"]", "[\"\u001f\"]"},
    {"[\"\\\\u0041\"]", "[\"\\A\"]"},
    {"[\"\\n\"]", "[\"\n\"]"},
    {"\"1.50\"", "1.5"},
    {"\"\\u0001###1.50\"", "\1###1.5"},
    {"\"a\",\"b\"", "a\1a,b"},
    {"\"a\",\"b\"", "a\1b,b"},
    {"\"a\",\"z\":\"b\"", "a\1a:z\1A:b"}
  };

  private static final String[] TEXTS = {
    "", "a", "A", "null", "\"", "\\", "a/b\n", "号😀", "1.50", ":", ",", "[1, 2]", "\\u0041", "1E5"
  };

  private static final String[] WRONG_JSON = {
    "null",
    "\"\"",
    "\"null\"",
    "[]",
    "{}",
    "[null]",
    "{\"\":null}",
    "\"[]\"",
    "\"{}\"",
    "\"010\"",
    "\"10.\"",
    "1e1",
    "1e-1",
    "\"TRUE\"",
    "\"1.5 \"",
    "\"2026-12-01T08:00:00.0000000000\"",
    "\"2026-12-01T08:00:00+08:00\"",
    "\"\\u0002\""
  };

  private final Random random;
  private boolean python;
  private boolean verbatim;
  private boolean ordinary;

  NestedMisses(long seed) {
    random = new Random(seed);
  }

  private record Part(String json, Object stored) {}

  Sample next(DataType type) {
    python = random.nextBoolean();
    verbatim = random.nextInt(4) == 0;
    ordinary = true;
    Part value = value(type, 0);
    return new Sample(value.json(), value.stored(), ordinary);
  }

  private boolean slips(int oneIn) {
    boolean slip = ordinary && random.nextInt(oneIn) == 0;
    ordinary &= !slip;
    return slip;
  }

  private Part value(DataType type, int depth) {
    Part right = random.nextInt(10) == 0 ? new Part("null", null) : present(type, depth);
    if (slips(15)) {
      return switch (random.nextInt(3)) {
        case 0 -> new Part(pick(WRONG_JSON), right.stored());
        case 1 -> new Part(right.json(), null);
        default -> new Part(right.json(), present(type, depth).stored());
      };
    }
    return right;
  }

  private Part present(DataType type, int depth) {
    // Now and then, enough to pass the first tier of a proof.
    int size = random.nextInt(depth == 0 && random.nextInt(10) == 0 ? 14 : 4);
    if (type instanceof DataType.ArrayOf array) {
      return array(array.item(), size, depth);
    } else if (type instanceof DataType.MapOf map) {
      Map<String, DataType> entries = new LinkedHashMap<>();
      for (int i = 0; i < size; i++) {
        entries.put(map.key().is(CellType.STRING) ? pick(TEXTS) : "" + 5 * i, map.value());
      }
      return object(entries, new LinkedHashMap<>(), depth);
    } else if (type instanceof DataType.Struct struct) {
      return object(struct.fields(), new Delimited.Struct(), depth);
    } else if (type.is(CellType.STRING)) {
      return text();
    }
    String[] spellings = pick(SCALARS.get(type.toString()).toArray(String[]::new)).split(" ");
    return new Part(
        spellings[1 + random.nextInt(spellings.length - 1)].replace('_', ' '),
        spellings[0].replace('_', ' '));
  }

  private Part text() {
    if (slips(10)) {
      String[] pair = pick(FALSE_TEXTS);
      return new Part(pair[0], pair[1]);
    } else if (random.nextInt(4) == 0) {
      String[] pair = pick(NESTED_TEXTS);
      return new Part(pair[python ? 0 : 1], pair[python && verbatim ? 0 : 1]);
    }
    String text = pick(TEXTS);
    return new Part(text.equals("1.50") && python ? text : quote(text), text);
  }

  private Part array(DataType item, int size, int depth) {
    List<Part> items = new ArrayList<>();
    IntStream.range(0, size).forEach(i -> items.add(value(item, depth + 1)));
    // A text table cannot tell such an array from an empty one, or from NULL.
    if (size == 1 && Delimited.line(Arrays.asList(items.get(0).stored())).matches("|\\\\N")) {
      items.add(items.get(0));
    }
    List<String> json = new ArrayList<>(items.stream().map(Part::json).toList());
    if (slips(15)) {
      switch (json.isEmpty() ? 0 : random.nextInt(3)) {
        case 0 -> json.add("null");
        case 1 -> json.remove(json.size() - 1);
        default -> Collections.reverse(json);
      }
    }
    return new Part(enclose("[", json, "]"), items.stream().map(Part::stored).toList());
  }

  private Part object(Map<String, DataType> types, Map<String, Object> stored, int depth) {
    boolean isStruct = stored instanceof Delimited.Struct;
    List<String> members = new ArrayList<>();
    types.forEach(
        (key, type) -> {
          Part value = value(type, depth + 1);
          stored.put(key, value.stored());
          ordinary &= !key.isEmpty() || value.stored() != null;
          if (!isStruct || !value.json().equals("null") || random.nextBoolean()) {
            String name = isStruct && python ? key.toUpperCase(Locale.ROOT) : key;
            members.add(member(name, value.json()));
          }
          if (slips(30)) {
            members.add(member(pick(key, key, "x"), pick("null", value(type, depth + 1).json())));
          }
        });
    // The outermost struct of a check may have dropped its nulls, if all that is compared is NULL.
    ordinary &= !isStruct || depth > 0 || stored.values().iterator().next() != null;
    if (!stored.isEmpty() && slips(20)) {
      if (isStruct) {
        members.clear();
      } else {
        stored.values().removeIf(value -> value == null);
      }
    }
    Collections.shuffle(members, random);
    return new Part(enclose("{", members, "}"), stored);
  }

  private String member(String key, String json) {
    return quote(key) + (python ? ": " : ":") + json;
  }

  private String enclose(String open, List<String> parts, String close) {
    return open + String.join(python ? ", " : ",", parts) + close;
  }

  private String quote(String text) {
    return python ? JsonWriter.write(text) : JsonWriter.quote(text);
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** A stored value as the comparator takes it. */
  static Cell cell(Object stored, DataType type) {
    List<Cell> parts = new ArrayList<>();
    if (stored instanceof List<?> items) {
      items.forEach(item -> parts.add(cell(item, ((DataType.ArrayOf) type).item())));
    } else if (stored instanceof Map<?, ?> entries) {
      entries.forEach(
          (key, value) -> {
            parts.add(Cell.string((String) key));
            parts.add(
                cell(
                    value,
                    type instanceof DataType.Struct struct
                        ? struct.fields().get(key)
                        : ((DataType.MapOf) type).value()));
          });
    } else {
      return stored == null
          ? Cell.NULL
          : ExpectedCells.ofJson(Json.scalar(Json.Type.STRING, (String) stored), type, Match.EQUAL);
    }
    return Cell.nested(type.cellType(), parts);
  }
}
