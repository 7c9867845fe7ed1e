/** Shows a result: on the console and in files. */
@NullMarked
package dev.hivecheck.core.report;

import org.jspecify.annotations.NullMarked;
