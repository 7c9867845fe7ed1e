/** The rules of equality between JSON and Hive values, the digest, and the count of differences. */
package dev.hivecheck.compare;
