package dev.hivecheck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.security.sasl.AuthenticationException;
import org.apache.hive.service.auth.PasswdAuthenticationProvider;

/**
 * Admits only the build that started this server, and its guests. Other users of the machine can
 * reach loopback too.
 */
public final class RunPassword implements PasswdAuthenticationProvider {
  private static final Map<String, byte[]> BY_USER = new ConcurrentHashMap<>();

  static void set(String user, String password) {
    BY_USER.put(user, password.getBytes(UTF_8));
  }

  @Override
  public void Authenticate(String user, String password) throws AuthenticationException {
    if (!MessageDigest.isEqual(BY_USER.get(user), password.getBytes(UTF_8))) {
      throw new AuthenticationException("Wrong password");
    }
  }
}
