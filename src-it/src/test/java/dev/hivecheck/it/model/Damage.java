package dev.hivecheck.it.model;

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
              options, Set.of(Option.SAME_LIST, Option.SAME_RENAMED, Option.SAME_ALL)),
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
      (one, other) -> row(one).put("dt", row(one).get("dt").equals("d1") ? "d2" : "d1")),
  BREAK_A_RULE(all(Option.RULE), (one, other) -> row(one).remove("sku")),
  LOSE_A_DAY(all(Option.DAYS), (one, other) -> {});

  private final Predicate<Set<Option>> noticed;
  private final BiConsumer<Job.Order, Job.Order> harm;

  Damage(Predicate<Set<Option>> noticed, BiConsumer<Job.Order, Job.Order> harm) {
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
    harm.accept(job.orders.get(first), job.orders.get(first + 2));
    if (this == LOSE_A_DAY) {
      job.orders.removeIf(order -> order.source.get("dt").equals("d2"));
    }
    return job;
  }

  private static Predicate<Set<Option>> all(Option... needed) {
    return options -> options.containsAll(List.of(needed));
  }

  private static Predicate<Set<Option>> none(Option excusing) {
    return options -> !options.contains(excusing);
  }

  private static BiConsumer<Job.Order, Job.Order> swap(String column) {
    return (one, other) -> row(one).put(column, row(other).put(column, row(one).get(column)));
  }

  private static Map<String, Object> row(Job.Order order) {
    return order.rows.get(0);
  }

  @SuppressWarnings("unchecked")
  private static Map<String, Object> attrs(Job.Order order) {
    return (Map<String, Object>) row(order).get("attrs");
  }
}
