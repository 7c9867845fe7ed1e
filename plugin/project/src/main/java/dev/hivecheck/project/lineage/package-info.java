/** Which statement writes which column, and from what. */
package dev.hivecheck.project.lineage;
