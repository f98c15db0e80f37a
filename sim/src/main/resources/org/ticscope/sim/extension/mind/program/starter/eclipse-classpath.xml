<?xml version="1.0" encoding="UTF-8"?>
<classpath>
  <classpathentry kind="src" path="" excluding="lib/|build/"/>
  <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER"/>
  <classpathentry kind="lib" path="lib/ticscope-mind.jar" sourcepath="lib/ticscope-mind-sources.jar"/>
  <classpathentry kind="output" path="build"/>
</classpath>
