<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fathom</groupId>
    <artifactId>fathom-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>fathom-bot</artifactId>

  <dependencies>
    <dependency>
      <groupId>fathom</groupId>
      <artifactId>fathom-engine</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The launcher skips tests, so the engine's test fixtures do not exist in its build. -->
    <profile>
      <id>fixtures</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>fathom</groupId>
          <artifactId>fathom-engine</artifactId>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
