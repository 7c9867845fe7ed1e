package dev.hivecheck.it.model;

import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One thing that a faulty job does to one or two of a {@link Job}'s orders. */
public enum Damage {
  DROP_A_KEY(all(Option.MAP), (one, other) -> attrs(one).remove("serial")),
  ADD_A_KEY(all(Option.MAP), (one, other) -> attrs(one).put("more", "x")),
  DROP_A_NULL(
      all(Option.MAP).and(none(Option.ALLOW_DROPPED_NULL)),
      (one, other) -> attrs(one).remove("gone")),
  LOSE_THE_MAP(all(Option.MAP), (one, other) -> row(one).remove("attrs")),
  SWAP_MAPS(all(Option.MAP), swap("attrs")),
  SWAP_STRUCTS(all(Option.STRUCT), swap("size")),
  SWAP_VALUES(all(Option.COLUMNS), swap("note")),
  SWAP_COPIES(
      options ->
          !Collections.disjoint(
              options,
              Set.of(
                  Option.SAME_LIST, Option.SAME_RENAMED, Option.SAME_ALL, Option.SAME_EXPRESSION)),
      swap("shop").andThen(swap("seller"))),
  CHANGE_A_VALUE(all(Option.COLUMNS), (one, other) -> row(one).put("price", 0.001)),
  DEFAULT_FOR_A_VALUE(
      all(Option.COLUMNS),
      (one, other) -> {
        one.bodies.get(0).put("qty", 5);
        row(one).put("qty", 0);
      }),
  LOSE_DIGITS(
      all(Option.COLUMNS).and(none(Option.ALLOW_ROUNDED)),
      (one, other) ->
          List.of(one.bodies.get(0), row(one))
              .forEach(side -> side.put("price", 1_234_567_890_123_456_789L))),
  LOSE_A_ROW(
      all(Option.SOURCE).and(none(Option.ALLOW_MISSING_ROW)), (one, other) -> one.rows.remove(0)),
  REPEAT_A_ROW(all(Option.SOURCE).or(all(Option.UNIQUE)), (one, other) -> one.rows.add(row(one))),
  CHANGE_A_KEY(all(Option.SOURCE).and(none(Option.NO_KEY)), (one, other) -> row(one).put("id", -1)),
  OVERLOOK_A_KEY(all(Option.COMPLETE), (one, other) -> one.bodies.get(0).put("currency", "EUR")),
  OVERLOOK_AN_ITEM(
      all(Option.COMPLETE),
      (one, other) -> one.bodies.get(0).put("notes", List.of(row(one).get("note"), "second"))),
  OVERLOOK_A_TOP_LEVEL_KEY(
      all(Option.COMPLETE, Option.EACH), (one, other) -> one.document.put("currency", "EUR")),
  OVERLOOK_A_DOCUMENT(
      all(Option.COMPLETE, Option.EACH),
      (one, other) -> {
        one.document.put("Items", List.copyOf(one.elements));
        one.elements.clear();
        one.rows.clear();
      }),
  SWAP_DAYS(
      all(Option.SAME_ALL, Option.DAYS),
      (one, other) ->
          row(one)
              .put(
                  "dt", row(one).get("dt").equals(Job.FIRST_DAY) ? Job.SECOND_DAY : Job.FIRST_DAY)),
  BREAK_A_RULE(all(Option.RULE), (one, other) -> row(one).remove("sku")),
  LOSE_A_DAY(
      all(Option.DAYS),
      (job, one, other) ->
          job.orders.removeIf(order -> order.source.get("dt").equals(Job.SECOND_DAY))),
  IGNORE_THE_FIRST_PATH(
      all(Option.FALLBACK),
      (one, other) -> {
        one.bodies.get(0).put("user", "first");
        row(one).put("buyer", one.bodies.get(0).get("uid"));
      }),
  FORGET_TO_TRIM(
      all(Option.TEXT), (one, other) -> row(one).put("name", "  " + row(one).get("name"))),
  FORGET_A_CODE(
      all(Option.VALUES),
      (one, other) -> {
        one.bodies.get(0).put("st", 7);
        row(one).put("status", "7");
      }),
  OTHERWISE_FOR_A_CODE(
      all(Option.OTHERWISE),
      (one, other) -> {
        one.bodies.get(0).put("st", "P");
        row(one).put("status", "other");
      }),
  LOSE_THE_CENTS(
      all(Option.DIVIDE),
      (one, other) -> row(one).put("amount", (Long) one.bodies.get(0).get("cents") / 100)),
  MILLIS_FOR_SECONDS(
      all(Option.TIME),
      (one, other) -> one.bodies.get(0).compute("t", (key, millis) -> (Long) millis / 1_000)),
  TAKE_ANOTHER_ZONE(
      all(Option.ZONE),
      (job, one, other) ->
          job.conversions.writeTime(one.bodies.get(0), row(one), ZoneId.of("UTC"), "yyyyMMdd HH")),
  COUNT_TO_TWELVE(
      all(Option.FORMAT),
      (job, one, other) ->
          job.conversions.writeTime(
              one.bodies.get(0), row(one), job.conversions.zone(), "yyyyMMdd hh")),
  TAKE_THE_WEEKS_YEAR(
      all(Option.FORMAT),
      (job, one, other) ->
          job.conversions.writeTime(
              one.bodies.get(0), row(one), job.conversions.zone(), "YYYYMMdd HH")),
  CUT_TO_THE_MINUTE(
      all(Option.TRUNCATE),
      (one, other) -> one.bodies.get(0).compute("t", (key, millis) -> (Long) millis + 1_000)),
  MOVE_WHAT_MAY_ROUND(all(Option.ALLOW_IN_ONE_COLUMN), (one, other) -> row(one).put("lat", 31.23)),
  KEEP_WHAT_IS_FILTERED(
      all(Option.KEEP).or(all(Option.DROP)),
      (job, one, other) -> one.rows.add(row(job.filtered.get(0)))),
  PUT_IN_ANOTHER_BOX(all(Option.NESTED), (one, other) -> row(one).put("box", 101)),
  LOSE_THE_OUTER_ROW(
      all(Option.OUTER).and(none(Option.ALLOW_MISSING_ROW)),
      (job, one, other) -> job.orders.get(job.orders.size() - 1).rows.clear()),
  MISCOUNT(
      all(Option.INDEX),
      (one, other) -> row(one).compute("place", (key, place) -> (Integer) place - 1)),
  TAKE_ANOTHERS_WEIGHT(
      all(Option.SIDE_BY_SIDE),
      (one, other) -> row(one).put("weight", Order.weightOf(Map.of("sku", "s1")))),
  OVERLOOK_A_WEIGHT(
      all(Option.SIDE_BY_SIDE, Option.COMPLETE), (one, other) -> one.spareWeights.add(1)),
  KEEP_THE_OLDEST(
      all(Option.LATEST),
      (job, one, other) -> one.rows.set(0, row(job.earlier.get(job.orders.indexOf(one))))),
  KEEP_EVERY_VERSION(
      all(Option.LATEST),
      (job, one, other) -> job.earlier.forEach(order -> one.rows.addAll(order.rows))),
  KEEP_EVERY_REPEAT(
      all(Option.DISTINCT_VALUES),
      (job, one, other) -> job.repeats.forEach(order -> one.rows.addAll(order.rows)));

  private interface Harm {
    void apply(Job job, Order one, Order other);
  }

  private final Predicate<Set<Option>> noticed;
  private final Harm harm;

  Damage(Predicate<Set<Option>> noticed, BiConsumer<Order, Order> harm) {
    this(noticed, (job, one, other) -> harm.accept(one, other));
  }

  Damage(Predicate<Set<Option>> noticed, Harm harm) {
    this.noticed = noticed;
    this.harm = harm;
  }

  /** The damages that a spec with these options promises to find. */
  public static List<Damage> noticedBy(Set<Option> options) {
    return Stream.of(values()).filter(damage -> damage.noticed.test(options)).toList();
  }

  /**
   * The two orders share their key where keys repeat, and are not among those that the job may get
   * wrong.
   */
  public Job applyTo(Job job, Random random) {
    int first = random.nextInt(6);
    harm.apply(job, job.orders.get(first), job.orders.get(first + 2));
    return job;
  }

  private static Predicate<Set<Option>> all(Option... needed) {
    return options -> options.containsAll(List.of(needed));
  }

  private static Predicate<Set<Option>> none(Option excusing) {
    return options -> !options.contains(excusing);
  }

  private static BiConsumer<Order, Order> swap(String column) {
    return (one, other) -> row(one).put(column, row(other).put(column, row(one).get(column)));
  }

  private static Map<String, Object> row(Order order) {
    return order.rows.get(0);
  }

  @SuppressWarnings("unchecked")
  private static Map<String, Object> attrs(Order order) {
    return (Map<String, Object>) row(order).get("attrs");
  }
}
