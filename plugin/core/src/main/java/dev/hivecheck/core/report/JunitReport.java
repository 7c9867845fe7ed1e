package dev.hivecheck.core.report;

import dev.hivecheck.core.common.Words;
import dev.hivecheck.core.result.CheckResult;
import dev.hivecheck.core.result.RunResult;
import dev.hivecheck.core.result.Status;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * {@code TEST-hivecheck.xml}, in Surefire's format. A warning is a test that passes, with its
 * evidence as output.
 */
final class JunitReport {
  private JunitReport() {}

  static byte[] render(RunResult run) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
      int broken = run.message().isPresent() ? 1 : 0;
      xml.writeStartDocument("UTF-8", "1.0");
      start(
          xml,
          "testsuite",
          "name",
          "hivecheck",
          "time",
          seconds(
              run.checks().stream().map(CheckResult::time).reduce(Duration.ZERO, Duration::plus)),
          "tests",
          run.checks().size() + broken,
          "errors",
          run.count(Status.ERROR) + broken,
          "skipped",
          0,
          "failures",
          run.count(Status.FAILED));
      if (run.message().isPresent()) {
        testCase(
            xml,
            "hivecheck",
            "run",
            Duration.ZERO,
            Status.ERROR,
            run.message().get().lines().toList());
      }
      for (CheckResult check : run.checks()) {
        testCase(
            xml,
            check.info().subject().table().toString(),
            check.info().id(),
            check.time(),
            check.status(),
            // A CI server shows one test at a time, so each must say all.
            CheckText.details(check.withRepeat(Optional.empty())));
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return bytes.toByteArray();
  }

  private static void testCase(
      XMLStreamWriter xml,
      String table,
      String name,
      Duration time,
      Status status,
      List<String> details)
      throws XMLStreamException {
    start(xml, "testcase", "name", name, "classname", table, "time", seconds(time));
    if (status == Status.WARNED) {
      start(xml, "system-out");
    } else if (status != Status.PASSED) {
      start(
          xml,
          status == Status.FAILED ? "failure" : "error",
          "message",
          details.get(0),
          "type",
          status);
    }
    if (status != Status.PASSED) {
      xml.writeCharacters(Words.printable(String.join("\n", details)));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /**
   * Attributes are names and values in turn. XML cannot hold most control characters, even escaped.
   */
  private static void start(XMLStreamWriter xml, String element, Object... attributes)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i].toString(), Words.printable(attributes[i + 1].toString()));
    }
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
  }
}
