/** Reads YAML as the text that was typed, and collects every mistake with its place. */
package dev.hivecheck.core.spec.yaml;
