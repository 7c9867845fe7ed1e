/**
 * The steps that turn a JSON value into a column's. They are exact, and use nothing of an engine's.
 */
package dev.hivecheck.compare.convert;
