/** What else it asks of an engine that it has started itself, and may write to. */
package dev.hivecheck.core.engine.sandbox;
