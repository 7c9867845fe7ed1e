<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Every scheme is served from the server's own folder. One that is not listed is an error. -->
  <property><name>fs.defaultFS</name><value>file:///</value></property>
  <property><name>fs.file.impl</name><value>dev.hivecheck.embedded.disk.JailedLocalFileSystem</value></property>
  <property><name>fs.hdfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.viewfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.webhdfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.swebhdfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.maprfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.har.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.s3.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.s3a.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.s3n.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.gs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.wasb.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.wasbs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.abfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.abfss.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.adl.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.oss.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.cosn.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.obs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.ofs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.o3fs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.alluxio.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.jfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.dbfs.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.pfile.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.ftp.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.sftp.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.http.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>
  <property><name>fs.https.impl</name><value>dev.hivecheck.embedded.disk.JailedFileSystem</value></property>

  <!-- Groups would be looked up by a shell command. -->
  <property><name>hadoop.security.group.mapping</name><value>org.apache.hadoop.security.NullGroupsMapping</value></property>
</configuration>
