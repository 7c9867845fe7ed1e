/** Fits a spec's checks to the real tables, and groups those that can share a query. */
package dev.hivecheck.core.plan;
