/**
 * Tuned code that works on bytes and allocates next to nothing for a matching row. It only ever
 * recognises values that are surely equal; every other judgement is left to the plain comparator,
 * against which it is property-tested.
 */
package dev.hivecheck.compare.fast;
