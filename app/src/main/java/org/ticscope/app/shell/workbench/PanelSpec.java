package org.ticscope.app.shell.workbench;

import java.util.function.Supplier;

/**
 * A panel that the window can show.
 *
 * @param name its name in a view, and in the control name "panel-NAME"
 * @param usual whether it is there from the start, rather than opened from the View menu, by code or by its overlay
 */
public record PanelSpec(String name, String title, Dock dock, boolean usual, Supplier<Panel> builder) {}
