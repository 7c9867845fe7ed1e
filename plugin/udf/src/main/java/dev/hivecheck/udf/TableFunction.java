package dev.hivecheck.udf;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** What the two table functions share. */
@SuppressWarnings("deprecation") // The other form of initialize hides which arguments are constant.
abstract class TableFunction extends GenericUDTF {
  static {
    OwnClasses.load();
  }

  /** The inspector of rows given as arrays of plain Java values. */
  static StructObjectInspector rowsOf(String struct) {
    return (StructObjectInspector)
        TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
            TypeInfoUtils.getTypeInfoFromTypeString(struct));
  }

  @Override
  public String toString() {
    return getClass().getAnnotation(Description.class).name();
  }
}
