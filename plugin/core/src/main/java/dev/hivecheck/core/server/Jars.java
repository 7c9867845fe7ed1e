package dev.hivecheck.core.server;

import java.nio.file.Path;
import java.util.List;

/** The jars that only some runs need. Each is downloaded when it is first asked for. */
public interface Jars {
  /** The JDBC driver for a cluster. */
  List<Path> driver();

  /** A binding for SLF4J that prints nothing. */
  Path silentLogger();

  /** The embedded Hive. It has a driver too, which saves downloading the other. */
  List<Path> embeddedHive();

  /** The project's own code and what that needs, for its UDFs and SerDes. */
  List<Path> projectCode();
}
