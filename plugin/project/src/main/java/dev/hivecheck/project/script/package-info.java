/** Finds a project's scripts, and reads their statements. */
package dev.hivecheck.project.script;
