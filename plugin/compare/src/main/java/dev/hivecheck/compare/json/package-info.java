/** JSON as RFC 8259 has it, with nothing rounded, reordered or hidden. */
package dev.hivecheck.compare.json;
