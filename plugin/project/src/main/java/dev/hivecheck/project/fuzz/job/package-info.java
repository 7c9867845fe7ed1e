/** What a spec's setup does for one job: where its documents come in, and how to run it again. */
@NullMarked
package dev.hivecheck.project.fuzz.job;

import org.jspecify.annotations.NullMarked;
