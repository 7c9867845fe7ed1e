package dev.hivecheck.core.engine.sandbox;

import java.util.List;
import java.util.Optional;

/**
 * The targets are computed from the sources; or, for a predicate, their rows are chosen by them.
 */
public record Edge(
    List<Vertex> sources, List<Vertex> targets, boolean isPredicate, Optional<String> expression) {}
