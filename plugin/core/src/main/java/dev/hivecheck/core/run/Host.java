package dev.hivecheck.core.run;

import dev.hivecheck.core.Console;
import dev.hivecheck.core.server.Jars;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** What the program that runs hivecheck provides. */
public interface Host extends Jars {
  /** The user's name and password for a cluster. Neither need be there. */
  record Login(Optional<String> user, Optional<String> password) {
    @Override
    public String toString() {
      return user.orElse("anonymous");
    }
  }

  Console console();

  /**
   * From the named server of the build's settings, or else from the user's name and the
   * environment.
   */
  Login login(Optional<String> serverId, Optional<String> user);

  Path functionJar();

  default Map<String, String> environment() {
    return System.getenv();
  }

  /** Prints a line with no level before it, as a CI runner's commands must be. */
  default void printUnmarked(String line) {
    System.out.println(line);
  }
}
