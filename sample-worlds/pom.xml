<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.miau</groupId>
    <artifactId>miau</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sample-worlds</artifactId>
  <description>The worlds that come with the editor</description>

  <dependencies>
    <dependency>
      <groupId>dev.miau</groupId>
      <artifactId>engine-core</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${project.basedir}</directory>
        <targetPath>dev/miau/samples</targetPath>
        <includes>
          <include>*.json</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
