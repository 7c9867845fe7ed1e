package dev.hivecheck.core.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static Options options(
      Map<String, String> properties, String password, Credentials stored) {
    return new Options(
        "m",
        Path.of("."),
        Path.of("target"),
        properties,
        Map.of("HIVECHECK_PASSWORD", password),
        Map.of("hive", stored)::get);
  }

  @ParameterizedTest
  @CsvSource({
    "hive, stored, secret, typed, stored secret",
    "hive,       ,       , typed, ann typed",
    "hive, stored,       , '',    stored -",
    "'',   stored, secret, typed, ann typed"
  })
  void aServersCredentialsComeFirst(
      String serverId,
      String storedUser,
      String storedPassword,
      String environment,
      String expected) {
    Credentials login =
        options(
                Map.of("serverId", serverId, "user", "ann"),
                environment,
                new Credentials(
                    Optional.ofNullable(storedUser), Optional.ofNullable(storedPassword)))
            .credentials();
    assertThat(login.user().orElse("-") + " " + login.password().orElse("-")).isEqualTo(expected);
  }

  @Test
  void noPasswordIsPrinted() {
    Options options =
        options(
            Map.of("url", "jdbc:hive2://h;password=secret"),
            "secret",
            new Credentials(Optional.empty(), Optional.empty()));
    assertThat(options + " " + options.credentials()).doesNotContain("secret");
  }

  @Test
  void withNoBuildToolAServerIdIsAnError() {
    assertThatThrownBy(Options.of(Path.of("."), Map.of("serverId", "hive"))::credentials)
        .hasMessageContaining("HIVECHECK_PASSWORD");
  }
}
