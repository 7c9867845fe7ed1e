/**
 * Tuned code that works on bytes and allocates nothing for a matching row. It only ever recognises
 * identical text; every other judgement is left to the plain comparator, against which it is
 * property-tested.
 */
package dev.hivecheck.compare.fast;
