/**
 * SQL as text: names, quoting and tokens; the builders of queries; and the {@link
 * dev.hivecheck.core.sql.Dialect} that an engine fills in.
 */
package dev.hivecheck.core.sql;
