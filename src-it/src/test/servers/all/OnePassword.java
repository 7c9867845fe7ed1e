import javax.security.sasl.AuthenticationException;
import org.apache.hive.service.auth.PasswdAuthenticationProvider;

/** Admits any user who knows the tests' password. */
public final class OnePassword implements PasswdAuthenticationProvider {
  @Override
  public void Authenticate(String user, String password) throws AuthenticationException {
    if (!password.equals("s3cret;&")) {
      throw new AuthenticationException("Wrong password");
    }
  }
}
