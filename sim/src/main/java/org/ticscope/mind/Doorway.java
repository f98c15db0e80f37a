package org.ticscope.mind;

/**
 * A door.
 *
 * @param centre its middle
 * @param isOpen whether this monster fits under it now
 * @param canOpen whether monsters can open it, from one side at least
 */
public record Doorway(Point centre, boolean isOpen, boolean canOpen) {}
