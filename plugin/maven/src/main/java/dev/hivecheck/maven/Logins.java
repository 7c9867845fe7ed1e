package dev.hivecheck.maven;

import dev.hivecheck.core.HivecheckException;
import dev.hivecheck.core.Words;
import dev.hivecheck.core.run.Host;
import java.util.List;
import java.util.Optional;
import org.apache.maven.settings.Server;
import org.apache.maven.settings.building.SettingsProblem;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.apache.maven.settings.crypto.SettingsDecryptionResult;

/**
 * Finds the credentials for a cluster. No property holds a password, because Maven's debug log
 * prints them all.
 */
record Logins(List<Server> servers, SettingsDecrypter decrypter) {
  Host.Login find(Optional<String> serverId, Optional<String> user) {
    Optional<String> fromEnvironment =
        Optional.ofNullable(System.getenv("HIVECHECK_PASSWORD"))
            .filter(password -> !password.isEmpty());
    if (serverId.isEmpty()) {
      return new Host.Login(user, fromEnvironment);
    }
    Server server = decrypted(serverId.get());
    return new Host.Login(
        Optional.ofNullable(server.getUsername()).or(() -> user),
        Optional.ofNullable(server.getPassword()).or(() -> fromEnvironment));
  }

  private Server decrypted(String id) {
    Server server =
        servers.stream()
            .filter(each -> id.equals(each.getId()))
            .findFirst()
            .orElseThrow(
                () ->
                    new HivecheckException(
                        "settings.xml has no server "
                            + Words.quoted(id)
                            + Words.didYouMean(id, servers.stream().map(Server::getId).toList())));
    SettingsDecryptionResult result =
        decrypter.decrypt(new DefaultSettingsDecryptionRequest(server));
    if (result.getProblems().stream()
        .anyMatch(problem -> problem.getSeverity() != SettingsProblem.Severity.WARNING)) {
      throw new HivecheckException(
          "Cannot decrypt the password of the server "
              + Words.quoted(id)
              + "; check the master password in settings-security.xml");
    }
    return result.getServer();
  }
}
