/** The goals from end to end. Here alone an engine and a method are chosen. */
package dev.hivecheck.core.run;
