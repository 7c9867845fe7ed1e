package dev.hivecheck.it;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * 300 tables in layers, with shared dimensions and wide tables, after a run with every kind of
 * result.
 */
final class LargeWarehouse {
  static final List<String> FIELDS = List.of("shop_id", "amount", "status", "paid_at");
  private static final List<String> SUBJECTS =
      Stream.of(
              "order", "refund", "cart", "payment", "coupon", "parcel", "review", "visit", "search",
              "stock")
          .flatMap(
              noun ->
                  Stream.of("app", "web", "store", "partner", "eu", "asia", "us")
                      .map(origin -> noun + "_" + origin))
          .toList();
  private static final List<String> DIMENSIONS =
      List.of(
          "shop",
          "user",
          "sku",
          "brand",
          "city",
          "day",
          "channel",
          "currency",
          "carrier",
          "campaign");

  private final StoredRun run = new StoredRun();
  private final Random random = new Random(1);

  private LargeWarehouse() {}

  static StoredRun make() {
    LargeWarehouse warehouse = new LargeWarehouse();
    DIMENSIONS.forEach(warehouse::dimension);
    SUBJECTS.forEach(warehouse::detail);
    SUBJECTS.forEach(warehouse::summary);
    SUBJECTS.subList(0, 65).forEach(warehouse::mart);
    IntStream.range(0, 5).forEach(i -> warehouse.run.create("tmp.backup_" + i, "id"));
    warehouse
        .run
        .insert("dwd.order_app")
        .column("id", "get_json_object(payload, '$.id')", "ods.order_app.payload")
        .column("amount", "get_json_object(payload, '$.cents')", "ods.order_app.payload")
        .at("backfill/order_app.hql", 9);
    warehouse.detail("order_app", "hotfix/order_app.hql");
    warehouse.run.unreadable(
        "jobs/patch.sh", "dwd.order_app", "dws.cart_web_1d", "Hive says: Invalid function to_cny");
    warehouse.run.unreadable(
        "jobs/export.py", "dws.visit_us_1d", "ads.visit_us", "Hive cannot parse it");
    SUBJECTS.subList(0, 50).forEach(warehouse::check);
    return warehouse.run;
  }

  private void dimension(String name) {
    String source = "ods." + name + "_full";
    run.create(source, "id", "name");
    run.insert("dim." + name)
        .column("id", "id", source + ".id")
        .column("name", "trim(name)", source + ".name")
        .at("jobs/dim/" + name + ".hql", 1);
  }

  private void detail(String subject) {
    run.create("ods." + subject, "payload", "dt");
    detail(subject, "jobs/dwd/" + subject + ".hql");
  }

  private void detail(String subject, String script) {
    StoredRun.Insert insert = run.insert("dwd." + subject);
    Stream<String> more =
        IntStream.range(0, subject.equals("visit_app") ? 300 : subject.endsWith("_eu") ? 3 : 0)
            .mapToObj(i -> "extra_" + i);
    Stream.of(Stream.of("id"), FIELDS.stream(), more)
        .flatMap(names -> names)
        .forEach(
            name ->
                insert.column(
                    name,
                    "get_json_object(payload, '$." + name + "')",
                    "ods." + subject + ".payload"));
    insert.at(script, 3);
  }

  private void summary(String subject) {
    String own = "dwd." + subject;
    String other = "dwd." + any(SUBJECTS);
    String dimension =
        "dim." + DIMENSIONS.get(random.nextInt(1 + random.nextInt(DIMENSIONS.size())));
    run.insert("dws." + subject + "_1d")
        .column("id", "o.id", own + ".id")
        .column("name", "d.name", dimension + ".name")
        .column(
            "total", "sum(o.amount - coalesce(r.amount, 0))", own + ".amount", other + ".amount")
        .joinedOn(own + ".shop_id", dimension + ".id")
        .at("jobs/dws/" + subject + ".hql", 2);
  }

  private void mart(String subject) {
    String own = "dws." + subject + "_1d";
    String other = "dws." + any(SUBJECTS) + "_1d";
    run.insert("ads." + subject)
        .column("id", "a.id", own + ".id")
        .column("share", "a.total / b.total", own + ".total", other + ".total")
        .joinedOn(own + ".name", other + ".name")
        .at("jobs/ads/" + subject + ".hql", 1);
  }

  private void check(String subject) {
    String writer =
        subject.equals("order_app") ? "hotfix/order_app.hql:3" : "jobs/dwd/" + subject + ".hql:3";
    run.check(
        "dwd." + subject,
        FIELDS,
        switch (subject) {
          case "order_app" -> fault("failed", "different-value", writer, "amount");
          case "payment_web" -> fault("failed", "different-value", writer, "shop_id", "paid_at");
          case "refund_us" -> fault("failed", "missing-row", writer);
          case "review_app" -> fault("warned", "rounded", writer, "amount");
          case "cart_store" -> Map.of("status", "error");
          case "parcel_us" -> Map.of();
          default -> Map.of("status", "passed");
        });
  }

  private static Map<String, Object> fault(
      String status, String kind, String writer, String... columns) {
    return Map.of(
        "status",
        status,
        "differences",
        Map.of(kind, 12),
        "writtenBy",
        List.of(writer),
        "differingColumns",
        List.of(columns));
  }

  private String any(List<String> names) {
    return names.get(random.nextInt(names.size()));
  }
}
