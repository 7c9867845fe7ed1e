/** What every part of core shares. */
package dev.hivecheck.core.common;
