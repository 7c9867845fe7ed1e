<?xml version="1.0" encoding="UTF-8"?>
<!-- The test builds have a repository of their own, and take releases from the developer's before they download any. -->
<settings>
  <profiles>
    <!-- The outer build's active profiles come along with its settings, and Maven warns of unknown ones. -->
    <profile><id>demo</id></profile>
    <profile>
      <id>developer-repository</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <repositories>
        <repository>
          <id>local.central</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>local.central</id>
          <url>@localRepositoryUrl@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
</settings>
