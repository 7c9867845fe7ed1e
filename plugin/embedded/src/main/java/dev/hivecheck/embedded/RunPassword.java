package dev.hivecheck.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import javax.security.sasl.AuthenticationException;
import org.apache.hive.service.auth.PasswdAuthenticationProvider;

/**
 * Admits only the build that started this server. Other users of the machine can reach loopback
 * too.
 */
public final class RunPassword implements PasswdAuthenticationProvider {
  private static volatile byte[] expected = new byte[0];

  static void set(String password) {
    expected = password.getBytes(UTF_8);
  }

  @Override
  public void Authenticate(String user, String password) throws AuthenticationException {
    if (expected.length == 0 || !MessageDigest.isEqual(expected, password.getBytes(UTF_8))) {
      throw new AuthenticationException("Wrong password");
    }
  }
}
