package dev.hivecheck.udf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Loads the whole function jar while its class loader is open. HiveServer2 closes a session's
 * loader with the session, but keeps its classes in a cache and hands them to later sessions, where
 * any class that was not yet needed would be missing.
 */
final class OwnClasses {
  private static final String SUFFIX = ".class";
  private static boolean loaded;

  private OwnClasses() {}

  static synchronized void load() {
    URL own = OwnClasses.class.getResource("OwnClasses.class");
    if (loaded || own == null || !own.getProtocol().equals("jar")) {
      return;
    }
    loaded = true;
    try {
      JarURLConnection connection = (JarURLConnection) own.openConnection();
      connection.setUseCaches(false);
      try (JarFile jar = connection.getJarFile()) {
        jar.stream()
            .map(JarEntry::getName)
            .filter(name -> name.startsWith("dev/hivecheck/") && name.endsWith(SUFFIX))
            .forEach(OwnClasses::load);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void load(String entry) {
    String name = entry.substring(0, entry.length() - SUFFIX.length()).replace('/', '.');
    try {
      Class.forName(name, false, OwnClasses.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
