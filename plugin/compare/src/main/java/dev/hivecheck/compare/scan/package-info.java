/** What a scan runs on each row: the fast path where it serves, and else the plain comparator. */
package dev.hivecheck.compare.scan;
