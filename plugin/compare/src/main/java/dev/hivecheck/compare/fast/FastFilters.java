package dev.hivecheck.compare.fast;

import dev.hivecheck.compare.RowFilter;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The fast path of {@link RowFilter#pass}. */
final class FastFilters {
  private FastFilters() {}

  /** Tells whether the walker's present row passes every filter. */
  static BooleanSupplier of(List<RowFilter> filters, JsonScanner json, PathWalker walker) {
    BooleanSupplier all = () -> true;
    for (RowFilter filter : filters) {
      BooleanSupplier[][] cases =
          filter.cases().stream()
              .map(terms -> terms.stream().map(term -> of(term, json, walker)))
              .map(terms -> terms.toArray(BooleanSupplier[]::new))
              .toArray(BooleanSupplier[][]::new);
      BooleanSupplier earlier = all;
      all = () -> anyHolds(cases) != filter.drops() && earlier.getAsBoolean();
    }
    return all;
  }

  private static BooleanSupplier of(RowFilter.Term term, JsonScanner json, PathWalker walker) {
    PathWalker.Place place = walker.add(term.path());
    FastValueList values = new FastValueList(json, term.values());
    return () -> {
      walker.select(place);
      return values.indexOf() >= 0;
    };
  }

  private static boolean anyHolds(BooleanSupplier[][] cases) {
    for (BooleanSupplier[] terms : cases) {
      int held = 0;
      while (held < terms.length && terms[held].getAsBoolean()) {
        held++;
      }
      if (held == terms.length) {
        return true;
      }
    }
    return false;
  }
}
