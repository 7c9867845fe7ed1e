package dev.hivecheck.maven;

import dev.hivecheck.core.HivecheckException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;

/** Resolves artifacts from the repositories that the plugin itself came from. */
record Downloads(
    RepositorySystem system, RepositorySystemSession session, List<RemoteRepository> repositories) {
  private static final Set<String> UNWANTED_SCOPES = Set.of("test", "provided");

  /** One jar, without its dependencies. */
  Path jar(String coordinates) {
    try {
      return fileOf(
          system.resolveArtifact(
              session, new ArtifactRequest(new DefaultArtifact(coordinates), repositories, null)));
    } catch (RepositoryException e) {
      throw unavailable(coordinates, e);
    }
  }

  /**
   * A jar and all it needs to run. As the root of its own tree, it keeps the versions that its pom
   * manages.
   */
  List<Path> classPath(String coordinates) {
    return resolve(
        new CollectRequest(
            new Dependency(new DefaultArtifact(coordinates), "runtime"), repositories),
        coordinates);
  }

  List<Path> classPath(List<org.apache.maven.model.Dependency> declared) {
    List<Dependency> dependencies =
        declared.stream()
            .map(each -> RepositoryUtils.toDependency(each, session.getArtifactTypeRegistry()))
            .toList();
    return resolve(
        new CollectRequest(dependencies, List.of(), repositories), "the plugin's <dependencies>");
  }

  private List<Path> resolve(CollectRequest tree, String coordinates) {
    DependencyRequest request =
        new DependencyRequest(
            tree,
            (node, parents) ->
                node.getDependency() == null
                    || !UNWANTED_SCOPES.contains(node.getDependency().getScope()));
    try {
      return system.resolveDependencies(session, request).getArtifactResults().stream()
          .map(Downloads::fileOf)
          .toList();
    } catch (RepositoryException e) {
      throw unavailable(coordinates, e);
    }
  }

  private static Path fileOf(ArtifactResult resolved) {
    return resolved.getArtifact().getFile().toPath();
  }

  private static HivecheckException unavailable(String coordinates, RepositoryException cause) {
    return new HivecheckException(
        "Cannot resolve "
            + coordinates
            + " from the build's plugin repositories: "
            + cause.getMessage());
  }
}
