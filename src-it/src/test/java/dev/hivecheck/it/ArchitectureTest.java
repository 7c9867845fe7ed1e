package dev.hivecheck.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The direction of dependencies, as {@code docs/architecture.md} gives it. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importPaths(
              Stream.of("compare", "udf", "core", "embedded", "maven")
                  .map(module -> Path.of("../plugin", module, "target/classes"))
                  .toList());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          compare  | org.apache.. java.sql.. dev.hivecheck.core.. dev.hivecheck.udf..
          udf      | org.apache.maven.. dev.hivecheck.core.. dev.hivecheck.embedded..
          core     | org.apache.maven.. org.eclipse.aether.. org.apache.hadoop.. org.apache.hive.. dev.hivecheck.udf.. dev.hivecheck.embedded..
          embedded | org.apache.maven.. dev.hivecheck.core.. dev.hivecheck.compare..
          maven    | java.sql.. org.apache.hadoop.. org.apache.hive.. dev.hivecheck.compare.. dev.hivecheck.udf.. dev.hivecheck.embedded..
          """)
  void eachModuleKnowsOnlyWhatItShould(String module, String forbidden) {
    noClasses()
        .that()
        .resideInAPackage("dev.hivecheck." + module + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden.split(" "))
        .check(CLASSES);
  }

  @Test
  void onePartOfCoreTalksJdbc() {
    noClasses()
        .that()
        .resideInAPackage("dev.hivecheck.core..")
        .and()
        .resideOutsideOfPackage("..core.hive..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.sql..")
        .check(CLASSES);
  }

  @Test
  void makingSqlAndJudgingResultsNeedNoServer() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..core.sql..",
            "..core.spec..",
            "..core.check..",
            "..core.scan..",
            "..core.proof..",
            "..core.link..",
            "..core.result..",
            "..core.report..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..core.hive..", "..core.server..", "..core.run..")
        .check(CLASSES);
  }

  @Test
  void nothingKnowsAKindOfCheck() {
    slices()
        .matching("dev.hivecheck.core.check.(*)..")
        .should()
        .notDependOnEachOther()
        .check(CLASSES);
    String[] kinds = {"..check.pair..", "..check.rule..", "..check.same..", "..check.unique.."};
    noClasses()
        .that()
        .resideOutsideOfPackages(kinds)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(kinds)
        .check(CLASSES);
  }
}
