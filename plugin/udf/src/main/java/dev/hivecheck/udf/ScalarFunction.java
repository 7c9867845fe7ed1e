package dev.hivecheck.udf;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;

/** What every scalar function here shares. Its name is in its {@link Description}. */
abstract class ScalarFunction extends GenericUDF {
  static {
    OwnClasses.load();
  }

  final String name() {
    return getClass().getAnnotation(Description.class).name();
  }

  @Override
  public final String getDisplayString(String[] children) {
    return getStandardDisplayString(name(), children);
  }
}
