<?xml version="1.0" encoding="UTF-8"?>
<!-- Hides a file of this name among the project's own resources. -->
<configuration>
  <!-- Each operator has a counter, and Hadoop's limit of 120 would fail a long query. -->
  <property><name>tez.counters.max</name><value>10000</value></property>
</configuration>
