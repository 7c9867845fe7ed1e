<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>etl</groupId>
    <artifactId>modules</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>c</artifactId>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.hivecheck</groupId>
        <artifactId>hivecheck-maven-plugin</artifactId>
        <configuration>
          <specs>specs</specs>
        </configuration>
      </plugin>
    </plugins>
  </build>

</project>
