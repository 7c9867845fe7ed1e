<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hivecheck</groupId>
    <artifactId>hivecheck-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hivecheck-maven-plugin</artifactId>
  <name>hivecheck-maven-plugin</name>
  <description>Checks JSON against Hive maps and columns, and fails the build when they diverge.</description>

  <packaging>maven-plugin</packaging>

  <prerequisites>
    <maven>${oldest.maven.version}</maven>
  </prerequisites>

  <properties>
    <oldest.maven.version>3.6.3</oldest.maven.version>
    <plugin.tools.version>3.15.1</plugin.tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hivecheck</groupId>
      <artifactId>hivecheck-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hivecheck</groupId>
      <artifactId>hivecheck-project</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>${oldest.maven.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${oldest.maven.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- Or these old copies would displace those that core needs at run time. -->
        <exclusion><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId></exclusion>
        <exclusion><groupId>commons-io</groupId><artifactId>commons-io</artifactId></exclusion>
        <exclusion><groupId>com.google.guava</groupId><artifactId>guava</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin.tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- A driver or a UDF in the plugin's <dependencies> comes first on its class path, with old copies of these libraries. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>dev.hivecheck:*</include>
                  <include>com.fasterxml.jackson.core:*</include>
                  <include>com.github.spullara.mustache.java:*</include>
                  <include>org.yaml:*</include>
                  <include>org.apache.commons:*</include>
                  <include>commons-*:*</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>dev.hivecheck.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.yaml.snakeyaml</pattern>
                  <shadedPattern>dev.hivecheck.shaded.snakeyaml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>dev.hivecheck.shaded.commons</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin.tools.version}</version>
        <configuration>
          <goalPrefix>hivecheck</goalPrefix>
          <helpPackageName>dev.hivecheck.maven</helpPackageName>
        </configuration>
        <executions>
          <execution>
            <id>help</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
