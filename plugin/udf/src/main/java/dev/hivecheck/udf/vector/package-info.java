/** The natively vectorised forms of the functions, for Hive 3.1 and 4.0. */
package dev.hivecheck.udf.vector;
