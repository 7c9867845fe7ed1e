/** Makes the documents that a job must get right. It needs no server. */
@NullMarked
package dev.hivecheck.project.fuzz.document;

import org.jspecify.annotations.NullMarked;
