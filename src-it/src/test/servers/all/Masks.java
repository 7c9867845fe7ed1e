import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.security.HiveAuthenticationProvider;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAccessControlException;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthorizer;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthorizerFactory;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzSessionContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveMetastoreClientFactory;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveOperationType;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject;

/**
 * Masks through the hook that Ranger uses, by a table's name. In {@code *_masked} the column shop
 * is NULL; {@code *_filtered} has no id 2, and {@code *_one_day} no other dt than a. A table named
 * {@code private_*} can be read only through a view.
 */
public final class Masks implements HiveAuthorizerFactory {
  @Override
  public HiveAuthorizer createHiveAuthorizer(
      HiveMetastoreClientFactory metastore,
      HiveConf conf,
      HiveAuthenticationProvider user,
      HiveAuthzSessionContext session) {
    return (HiveAuthorizer)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {HiveAuthorizer.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "needTransform" -> true;
                  case "filterListCmdObjects" -> arguments[0];
                  case "getVersion" -> HiveAuthorizer.VERSION.V1;
                  case "applyRowFilterAndColumnMasking" -> mask((List<?>) arguments[1]);
                  case "checkPrivileges" ->
                      arguments[0] == HiveOperationType.CREATEVIEW
                          ? null
                          : admit((List<?>) arguments[1]);
                  default -> null;
                });
  }

  private static Object admit(List<?> inputs) throws HiveAccessControlException {
    for (Object input : inputs == null ? List.of() : inputs) {
      if (String.valueOf(((HivePrivilegeObject) input).getObjectName()).startsWith("private_")) {
        throw new HiveAccessControlException("Permission denied");
      }
    }
    return null;
  }

  private static List<HivePrivilegeObject> mask(List<?> tables) {
    List<HivePrivilegeObject> changed = new ArrayList<>();
    for (Object each : tables) {
      HivePrivilegeObject table = (HivePrivilegeObject) each;
      String name = table.getObjectName();
      table.setCellValueTransformers(
          table.getColumns().stream()
              .map(
                  column ->
                      name.endsWith("_masked") && column.equals("shop")
                          ? "CAST(NULL AS STRING)"
                          : column)
              .toList());
      table.setRowFilterExpression(
          name.endsWith("_filtered") ? "id <> 2" : name.endsWith("_one_day") ? "dt = 'a'" : null);
      if (name.endsWith("_masked") || table.getRowFilterExpression() != null) {
        changed.add(table);
      }
    }
    return changed;
  }
}
