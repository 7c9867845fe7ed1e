package dev.hivecheck.project.init.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hivecheck.core.common.ProjectFiles;
import dev.hivecheck.core.engine.sandbox.Step;
import dev.hivecheck.project.init.draft.StandIn;
import dev.hivecheck.project.script.Script;
import dev.hivecheck.project.script.Verbatim;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AirflowDayTest {
  @TempDir Path project;

  private List<String> marked(String name, String text) {
    ProjectFiles.write(project.resolve(name), text.getBytes(UTF_8));
    return AirflowDay.markedSteps(Script.of(project.resolve(name), project), new Verbatim())
        .stream()
        .map(step -> step instanceof Step.Run run ? StandIn.typed(run.sql()) : step.toString())
        .filter(sql -> !sql.startsWith("USE"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          237001, '2371-06', '2371-06-17' FROM t_237106      | 237001, '2371-06', '2371-06-17' FROM t_237106
          '{{ ds }}', '2371-06-17', 23710617, 237001         | '${ds}', '2371-06-17', 23710617, 237001
          '{{ macros.ds_add(ds, 30) }}', '2026-12-01'        | '${ds_plus_30}', '2026-12-01'
          1 FROM t_237001_{{ yesterday_ds_nodash }}          | 1 FROM t_237001_${ds_minus_1_yyyyMMdd}
          '237001{{ ds_nodash }}00'                          | '237001${ds_yyyyMMdd}00'
          '{{ ds ~ "/237001" }}'                             | '${ds}/237001'
          {% set d = ds %}'{{ d }}', '{{ "2371-06" }}'       | '${ds}', '2371-06'
          '{{ ds[:7] }}-01', '{{ ds[:4] }}-01-01'            | '${ds_yyyy-MM}-01', '${ds_yyyy}-01-01'
          '{{ execution_date.strftime("%Y%m17") }}'          | '${ds_yyyyMM}17'
          '{{ ds }}'{% if ds[5:7] == '06' %}, 237001{% endif %} | '${ds}', 237001
          """)
  void onlyWhatComesOfTheDayIsTakenForIt(String typed, String expected) {
    assertThat(marked("job.sql", "SELECT " + typed)).containsExactly("SELECT " + expected);
  }

  @Test
  void aDagKeepsItsOwnConstants() {
    assertThat(
            marked(
                "dag.py",
                """
                from airflow.providers.apache.hive.operators.hive import HiveOperator
                ZIP = 237001
                HiveOperator(
                    task_id="load",
                    hql="SELECT '{{ ds }}', {{ params.zip }} FROM t_" + str(ZIP),
                    params={"zip": ZIP})
                """))
        .containsExactly("SELECT '${ds}', 237001 FROM t_237001");
  }
}
