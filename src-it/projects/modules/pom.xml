<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>etl</groupId>
  <artifactId>modules</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>

  <modules>
    <module>a</module>
    <module>b</module>
    <module>c</module>
  </modules>

  <properties>
    <hivecheck.version>@project.version@</hivecheck.version>
    <hivecheck.team>orders</hivecheck.team>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>dev.hivecheck</groupId>
          <artifactId>hivecheck-maven-plugin</artifactId>
          <version>${hivecheck.version}</version>
          <configuration>
            <url>embedded</url>
            <skip>true</skip>
            <reportsDirectory>${project.basedir}/../target/${folder}</reportsDirectory>
          </configuration>
          <executions><execution><goals><goal>verify</goal></goals></execution></executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

</project>
