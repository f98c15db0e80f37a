package org.ticscope.app.shell.workbench;

/** Where a panel goes. All but the strip hold tabs. */
public enum Dock {
    LEFT,
    RIGHT,
    BOTTOM,
    STRIP
}
