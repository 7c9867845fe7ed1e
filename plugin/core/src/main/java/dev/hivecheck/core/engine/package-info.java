/** All that hivecheck asks of a query engine. Nothing here assumes JDBC. */
package dev.hivecheck.core.engine;
