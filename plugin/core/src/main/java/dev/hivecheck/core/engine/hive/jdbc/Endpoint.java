package dev.hivecheck.core.engine.hive.jdbc;

import static java.util.stream.Collectors.toMap;

import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Secrets;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  /** The driver's settings that say where a server is. Any other may hold a secret. */
  private static final Pattern HARMLESS_SETTING =
      Pattern.compile(
          "(?i)(auth|httpPath|principal|saslQop|serviceDiscoveryMode|ssl|sslKeyStore|sslTrustStore|transportMode|user|zooKeeperNamespace)=[^=]*");

  private static final Pattern HOST = Pattern.compile("([\\w.-]+|\\[[\\w:.%]+])(:[0-9]+)?");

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
        || Stream.of(authority.group().split(",", -1)).anyMatch(HOST.asMatchPredicate().negate())
        || url.matches("(?s)[^/]*//[^/=]*@.*")) {
      throw new HivecheckException(
          "hivecheck.url has no host; write it as "
              + SCHEME
              + "host:10000, with no user or password before the host, and see that each variable"
              + " in it is set");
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
    Map<String, String> secrets =
        Stream.concat(password.stream(), secretsInUrl().stream())
            .distinct()
            .collect(toMap(secret -> secret, secret -> Secrets.HIDDEN));
    return new Secrets(secrets)
        .hideIn(
            ANY_URL
                .matcher(message.replace(url, SCHEME))
                .replaceAll(Matcher.quoteReplacement(hosts)));
  }

  /**
   * The driver cuts a password at any of the URL's separators, and may quote each piece by itself.
   * So after a secret, even what looks like a setting's name may be its tail.
   */
  private List<String> secretsInUrl() {
    List<String> secrets = new ArrayList<>();
    boolean afterSecret = false;
    for (String setting : Stream.of(url.split("[;?#]")).skip(1).toList()) {
      boolean secret = !HARMLESS_SETTING.matcher(setting).matches();
      if (secret) {
        String text = afterSecret ? setting : setting.substring(setting.indexOf('=') + 1);
        secrets.add(text);
        secrets.addAll(List.of(text.split("[=&\\s]")));
      }
      afterSecret = secret;
    }
    return secrets;
  }
}
