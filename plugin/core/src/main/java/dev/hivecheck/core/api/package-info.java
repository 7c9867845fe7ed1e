/** What a build tool gives to hivecheck: options, a listener, and a way to resolve artifacts. */
package dev.hivecheck.core.api;
