<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ticscope</groupId>
    <artifactId>ticscope</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>ticscope-lessons</artifactId>
  <description>The lesson format, its runner and marking, and the course</description>

  <dependencies>
    <dependency>
      <groupId>org.ticscope</groupId>
      <artifactId>ticscope-sim</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <version>0.33.0</version>
    </dependency>
    <dependency>
      <groupId>org.scilab.forge</groupId>
      <artifactId>jlatexmath</artifactId>
      <version>1.0.7</version>
      <exclusions>
        <!-- Fonts for Greek and Cyrillic text, under another licence. Formulas are written in ASCII. -->
        <exclusion>
          <groupId>org.scilab.forge</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
