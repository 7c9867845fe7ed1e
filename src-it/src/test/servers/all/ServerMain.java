import java.io.File;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a HiveServer2 of any version on loopback, until standard input closes. */
public final class ServerMain {
  private ServerMain() {}

  public static void main(String[] args) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (String entry : Files.readAllLines(Path.of("class-path.txt"))) {
      urls.add(new File(entry).toURI().toURL());
    }
    // Hive 2 and 3 cast their class loader to this class.
    ClassLoader hive =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(hive);
    try {
      start(hive);
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (ReflectiveOperationException e) {
      e.printStackTrace();
    }
    Runtime.getRuntime().halt(0);
  }

  private static void start(ClassLoader hive) throws ReflectiveOperationException {
    Class<?> conf = hive.loadClass("org.apache.hadoop.hive.conf.HiveConf");
    Class<?> type = hive.loadClass("org.apache.hive.service.server.HiveServer2");
    Object server = type.getConstructor().newInstance();
    type.getMethod("init", conf).invoke(server, conf.getConstructor().newInstance());
    // Hive 2 and 3 drop the bind setting, and would listen on every interface.
    Class<?> thrift = hive.loadClass("org.apache.hive.service.cli.thrift.ThriftCLIService");
    Field host = thrift.getDeclaredField("hiveHost");
    host.setAccessible(true);
    for (Object service : (Iterable<?>) type.getMethod("getServices").invoke(server)) {
      if (thrift.isInstance(service)) {
        host.set(service, "127.0.0.1");
      }
    }
    type.getMethod("start").invoke(server);
    for (Object service : (Iterable<?>) type.getMethod("getServices").invoke(server)) {
      if (service.getClass().getSimpleName().equals("ThriftHttpCLIService")) {
        moveToLoopback(service);
      }
    }
  }

  /**
   * The HTTP transport has no bind setting at all. It starts on a port that nobody knows, and is
   * moved at once.
   */
  private static void moveToLoopback(Object service) throws ReflectiveOperationException {
    Field field = service.getClass().getDeclaredField("server");
    field.setAccessible(true);
    Object jetty = field.get(service);
    Object connector = ((Object[]) jetty.getClass().getMethod("getConnectors").invoke(jetty))[0];
    connector.getClass().getMethod("stop").invoke(connector);
    connector.getClass().getMethod("setHost", String.class).invoke(connector, "127.0.0.1");
    connector
        .getClass()
        .getMethod("setPort", int.class)
        .invoke(connector, Integer.getInteger("port"));
    connector.getClass().getMethod("start").invoke(connector);
  }
}
