<?xml version="1.0" encoding="UTF-8"?>
<module type="JAVA_MODULE" version="4">
  <component name="NewModuleRootManager" LANGUAGE_LEVEL="JDK_17">
    <output url="file://$MODULE_DIR$/build"/>
    <content url="file://$MODULE_DIR$">
      <sourceFolder url="file://$MODULE_DIR$" isTestSource="false"/>
    </content>
    <orderEntry type="inheritedJdk"/>
    <orderEntry type="sourceFolder" forTests="false"/>
    <orderEntry type="module-library">
      <library>
        <CLASSES>
          <root url="jar://$MODULE_DIR$/lib/ticscope-mind.jar!/"/>
        </CLASSES>
        <SOURCES>
          <root url="jar://$MODULE_DIR$/lib/ticscope-mind-sources.jar!/"/>
        </SOURCES>
      </library>
    </orderEntry>
  </component>
</module>
