<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.trapchess</groupId>
    <artifactId>trapchess-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>trapchess-formats</artifactId>
  <name>trapchess-formats</name>
  <description>PGN, SVG diagrams and HTML replays for Trap chess and Trail Chess.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.trapchess</groupId>
      <artifactId>trapchess-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.trapchess</groupId>
      <artifactId>trapchess-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.trapchess</groupId>
      <artifactId>trailchess-core</artifactId>
    </dependency>
  </dependencies>
</project>
