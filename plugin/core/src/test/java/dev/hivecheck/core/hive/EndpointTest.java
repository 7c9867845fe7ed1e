package dev.hivecheck.core.hive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:hive2://",
        "jdbc:hive2:///default",
        "jdbc:hive2://:10000",
        "jdbc:hive2://;password=s3cret",
        "jdbc:hive2://${env.HOST}:10000",
        "jdbc:hive2://a,:1",
        "jdbc:hive2://me:s3cret@host",
        "host:10000;password=s3cret"
      })
  void refusesAUrlWithNoHostAndDoesNotQuoteIt(String url) {
    assertThatThrownBy(() -> new Endpoint(url, Optional.empty(), Optional.empty()))
        .hasMessageStartingWith("hivecheck.url")
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void redactsEverySecretWhereverItIsQuoted() {
    String url =
        "jdbc:hive2://a:1,b:2/db;user=me;password=one&#two;trustStorePassword=three;http.header.Authorization=Bearer"
            + " four";
    Endpoint endpoint = new Endpoint(url, Optional.empty(), Optional.of("five"));

    assertThat(endpoint.redact("at " + url + " got one&#two, three, Bearer four, five"))
        .isEqualTo("at a:1,b:2 got ***, ***, ***, ***");
  }
}
