package dev.hivecheck.maven;

import dev.hivecheck.core.api.Credentials;
import dev.hivecheck.core.common.HivecheckException;
import dev.hivecheck.core.common.Words;
import java.util.List;
import java.util.Optional;
import org.apache.maven.settings.Server;
import org.apache.maven.settings.building.SettingsProblem;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.apache.maven.settings.crypto.SettingsDecryptionResult;

/** The credentials in {@code settings.xml}. */
record Servers(List<Server> servers, SettingsDecrypter decrypter) {
  Credentials credentials(String id) {
    Server server = decrypted(id);
    return new Credentials(
        Optional.ofNullable(server.getUsername()), Optional.ofNullable(server.getPassword()));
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
