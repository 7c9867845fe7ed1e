package dev.hivecheck.core.api;

import java.util.Optional;

/** A user's name and password for a cluster. Neither need be there. */
public record Credentials(Optional<String> user, Optional<String> password) {
  @Override
  public String toString() {
    return user.orElse("anonymous");
  }
}
