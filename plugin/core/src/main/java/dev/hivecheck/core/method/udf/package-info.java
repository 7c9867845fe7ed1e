/** The udf method: hivecheck's functions run the comparator on the server. */
package dev.hivecheck.core.method.udf;
