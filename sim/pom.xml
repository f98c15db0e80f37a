<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ticscope</groupId>
    <artifactId>ticscope</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>ticscope-sim</artifactId>
  <description>The simulation and its debugger, with no window</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
      <version>1.20.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>org.codehaus.guessencoding</groupId>
      <artifactId>guessencoding</artifactId>
      <version>1.4</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The Decision panel shows this code, and the rules that its comments tell. JavaFile lists the same places.
           The API's sources give starters their documentation, and the Python package its calls. -->
      <resource>
        <directory>src/main/java</directory>
        <includes>
          <include>org/ticscope/mind/**</include>
          <include>org/ticscope/sim/play/**</include>
          <include>org/ticscope/sim/extension/**</include>
          <include>org/ticscope/sim/debug/history/Run.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
