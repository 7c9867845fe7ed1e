/** The goals that read a repository, and the tracing of a failed check to its script. */
package dev.hivecheck.project;
