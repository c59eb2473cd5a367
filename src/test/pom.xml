<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>fathom</groupId>
    <artifactId>fathom-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>fathom-end-to-end</artifactId>

  <properties>
    <!-- The window's tests share one pointer and one keyboard. -->
    <fathom.forks>1</fathom.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>fathom</groupId>
      <artifactId>fathom-viewer</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>fathom</groupId>
      <artifactId>fathom-bot</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>fathom</groupId>
      <artifactId>fathom-lab</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>fathom</groupId>
      <artifactId>fathom-engine</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>java</testSourceDirectory>
    <testResources>
      <testResource>
        <directory>resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
