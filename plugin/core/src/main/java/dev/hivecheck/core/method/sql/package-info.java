/**
 * The sql method: built-in functions prove what rows they can, and the client judges the others.
 */
package dev.hivecheck.core.method.sql;
