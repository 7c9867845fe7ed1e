<!-- The class path of Beeline for tests. Maven Central has none of Hive 4.0, and later ones need Java 21. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.hivecheck.tests</groupId><artifactId>beeline</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.apache.hive</groupId><artifactId>hive-beeline</artifactId><version>3.1.3</version>
      <exclusions>
        <exclusion><groupId>org.pentaho</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.hbase</groupId><artifactId>*</artifactId></exclusion>
      </exclusions></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-common</artifactId><version>3.3.6</version></dependency>
    <dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-mapreduce-client-core</artifactId><version>3.3.6</version></dependency>
  </dependencies>
</project>
