<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.trapchess</groupId>
    <artifactId>trapchess-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>conformance-tests</artifactId>
  <name>conformance-tests</name>
  <description>Test cases, a runner, a reference server and a JUnit adapter, for checking any implementation of Trap chess or Trail Chess.</description>

  <properties>
    <runnable.name>conformance</runnable.name>
    <runnable.main>io.github.trapchess.conformance.cli.Main</runnable.main>
    <runnable.licenses>picocli/*</runnable.licenses>
  </properties>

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
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <!-- With the engine, so that this is the only test dependency that an implementer needs. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/filtered</directory>
        <targetPath>io/github/trapchess/conformance</targetPath>
        <filtering>true</filtering>
      </resource>
      <!-- Failure reports quote the rules, and "export" writes all of these. -->
      <resource>
        <directory>${checkout}/docs</directory>
        <targetPath>io/github/trapchess/conformance/spec</targetPath>
        <includes>
          <include>cases.md</include>
          <include>protocol.md</include>
          <include>protocol.schema.json</include>
          <include>trail-chess.md</include>
          <include>trap-chess.md</include>
          <include>adapters/*</include>
        </includes>
      </resource>
      <resource>
        <directory>${checkout}</directory>
        <targetPath>META-INF/licenses/${project.artifactId}</targetPath>
        <includes>
          <include>LICENSE</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <!-- Only the adapter needs JUnit. -->
          <artifactSet>
            <excludes>
              <exclude>org.junit.*</exclude>
              <exclude>org.opentest4j</exclude>
              <exclude>org.apiguardian</exclude>
            </excludes>
          </artifactSet>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The example programs do not need this module. -->
    <profile>
      <id>demo</id>
      <properties>
        <maven.main.skip>true</maven.main.skip>
      </properties>
    </profile>
    <profile>
      <id>play</id>
      <properties>
        <maven.main.skip>true</maven.main.skip>
      </properties>
    </profile>

    <!-- Mutates the cores' rule code, with the cases as the only tests. See docs/suite-power.md. -->
    <profile>
      <id>pit</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <crossModule>true</crossModule>
              <targetTests>io.github.trapchess.conformance.power.MutantHunt</targetTests>
              <targetClasses>
                <glob>io.github.trapchess.trap.*</glob>
                <glob>io.github.trapchess.trail.*</glob>
                <glob>io.github.trapchess.referee.*</glob>
              </targetClasses>
              <outputFormats>HTML,XML</outputFormats>
              <jvmArgs>
                <arg>-Xmx512m</arg>
              </jvmArgs>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
