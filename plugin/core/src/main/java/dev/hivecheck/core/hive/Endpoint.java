package dev.hivecheck.core.hive;

import dev.hivecheck.core.HivecheckException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A server and the way in. It is no record, so that no generated toString can print its secrets.
 */
public final class Endpoint {
  private static final String SCHEME = "jdbc:hive2://";

  /**
   * Settings whose values are secret: password, trustStorePassword, jwt, http.header.Authorization
   * and the like.
   */
  private static final Pattern SECRET_SETTING =
      Pattern.compile(
          "(?i)[;?#&][^=;?#&]*(?:pass|pwd|secret|token|jwt|credential|http\\.header\\.|http\\.cookie\\.)[^=;?#&]*=([^;]+)");

  private static final Pattern HOSTS = Pattern.compile("[\\w.:,%\\[\\]-]*+(?=[/;?#]|$)");
  private static final Pattern ANY_URL = Pattern.compile("jdbc:hive2://\\S*");

  private final String url;
  private final String hosts;
  private final Optional<String> user;
  private final Optional<String> password;

  public Endpoint(String url, Optional<String> user, Optional<String> password) {
    if (!url.startsWith(SCHEME)) {
      throw new HivecheckException(
          "hivecheck.url must be \"embedded\", or start with "
              + SCHEME
              + " as in "
              + SCHEME
              + "host:10000");
    }
    Matcher authority = HOSTS.matcher(url).region(SCHEME.length(), url.length());
    // With no host the driver would start a Hive of its own, or fall back on this machine.
    if (!authority.lookingAt()
        || Stream.of(authority.group().split(",", -1))
            .anyMatch(host -> host.isEmpty() || host.startsWith(":"))) {
      throw new HivecheckException(
          "hivecheck.url has no host; write it as "
              + SCHEME
              + "host:10000, and see that each variable in it is set");
    }
    this.url = url;
    this.hosts = authority.group();
    this.user = user;
    this.password = password;
  }

  /** The hosts and ports: the part of the URL that is safe to show. */
  public String hosts() {
    return hosts;
  }

  boolean usesKerberos() {
    return url.contains(";principal=");
  }

  Connection connect(Driver driver) throws SQLException {
    Properties credentials = new Properties();
    user.ifPresent(name -> credentials.setProperty("user", name));
    password.ifPresent(secret -> credentials.setProperty("password", secret));
    return driver.connect(url, credentials);
  }

  /** Takes every secret out of a message from the driver or the server. */
  public String redact(String message) {
    List<String> secrets =
        Stream.concat(
                password.stream(),
                SECRET_SETTING.matcher(url).results().map(setting -> setting.group(1)))
            .filter(secret -> !secret.isEmpty())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    String safe = message.replace(url, SCHEME);
    for (String secret : secrets) {
      safe = safe.replace(secret, "***");
    }
    return ANY_URL.matcher(safe).replaceAll(Matcher.quoteReplacement(hosts));
  }
}
