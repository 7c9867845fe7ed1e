/** Reads YAML as the text that was typed, and collects every mistake with its place. */
@NullMarked
package dev.hivecheck.core.yaml;

import org.jspecify.annotations.NullMarked;
