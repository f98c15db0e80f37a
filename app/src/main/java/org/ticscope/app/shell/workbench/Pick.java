package org.ticscope.app.shell.workbench;

import java.util.function.Consumer;

/** A request that the user click on the map. */
public record Pick(String prompt, boolean needsMobj, Consumer<MapPoint> then) {}
