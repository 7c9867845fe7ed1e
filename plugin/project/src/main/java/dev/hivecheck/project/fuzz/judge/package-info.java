/** Compares what a job has made of some documents, and tells which of them it got wrong. */
@NullMarked
package dev.hivecheck.project.fuzz.judge;

import org.jspecify.annotations.NullMarked;
