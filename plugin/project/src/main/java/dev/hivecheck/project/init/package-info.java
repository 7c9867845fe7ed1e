/** Proposes a first spec, from a database's rows or from a project's HiveQL. */
package dev.hivecheck.project.init;
