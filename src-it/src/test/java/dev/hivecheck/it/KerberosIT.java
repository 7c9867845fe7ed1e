package dev.hivecheck.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.kerby.kerberos.kerb.client.KrbClient;
import org.junit.jupiter.api.Test;

class KerberosIT {
  @Test
  void mavenLogsInWithTheTicketThatKinitLeft() throws Exception {
    Path folder = Build.folder("kdc");
    Properties settings = MiniKdc.createConf();
    settings.setProperty(MiniKdc.KDC_BIND_ADDRESS, "127.0.0.1");
    MiniKdc kdc = new MiniKdc(settings, folder.toFile());
    kdc.start();
    try {
      File keytab = folder.resolve("all.keytab").toFile();
      kdc.createPrincipal(keytab, "hive/localhost", "reader");
      File ticket = folder.resolve("ticket").toFile();
      KrbClient kinit = new KrbClient(kdc.getKrb5conf().getParentFile());
      kinit.init();
      kinit.storeTicket(kinit.requestTgt("reader@EXAMPLE.COM", keytab), ticket);

      assertThat(verify(kdc.getKrb5conf(), keytab, ticket)).contains("there is no table events");
    } finally {
      kdc.stop();
    }
  }

  private static String verify(File krb5, File keytab, File ticket) {
    String settings =
        """
        hadoop.security.authentication=kerberos
        hive.server2.authentication=KERBEROS
        hive.server2.authentication.kerberos.principal=hive/localhost@EXAMPLE.COM
        hive.server2.authentication.kerberos.keytab=%s
        """;
    try (ClusterHive hive =
        new ClusterHive(
            Release.HIVE_4, settings.formatted(keytab), "-Djava.security.krb5.conf=" + krb5)) {
      Project project = new Project().spec("tables: [{table: events, pairs: [{json: j, map: m}]}]");
      ProcessBuilder maven =
          Maven.onProject(
              project.folder(),
              "verify",
              "-Dhivecheck.url=" + hive.url() + ";principal=hive/localhost@EXAMPLE.COM");
      maven.environment().put("MAVEN_OPTS", "-Djava.security.krb5.conf=" + krb5);
      maven.environment().put("KRB5CCNAME", ticket + "-missing");
      assertThat(Maven.run(maven).log()).contains("Cannot connect", "kinit");

      maven.environment().put("KRB5CCNAME", ticket.toString());
      return Maven.run(maven).log();
    }
  }
}
