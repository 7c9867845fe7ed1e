package dev.hivecheck.project.fuzz.job;

import dev.hivecheck.compare.cell.DataType;
import dev.hivecheck.compare.json.JsonPath;
import dev.hivecheck.core.sql.Schema;
import java.util.List;
import java.util.Map;

/**
 * The table by which documents reach a job, and what the spec and the scripts want of its rows. A
 * <em>place</em> is a column's name, and then the way into it.
 *
 * @param places for the SQL that the job's checks read of their input
 * @param ofSpec what the spec's {@code partition}, {@code where} and {@code query} ask
 * @param ofScripts what the job's own statements ask
 * @param keys the places that tell one row from another
 * @param mentioned the places that those statements read
 * @param casts for a column of the target, the type that the job casts its value to, if that tells
 *     what it holds
 * @param partition the values that the spec loads the table with
 */
public record Intake(
    Schema table,
    Map<String, List<JsonPath.Step>> places,
    List<Condition> ofSpec,
    List<Condition> ofScripts,
    List<List<JsonPath.Step>> keys,
    List<List<JsonPath.Step>> mentioned,
    Map<String, DataType> casts,
    Map<String, String> partition,
    Replay replay) {}
