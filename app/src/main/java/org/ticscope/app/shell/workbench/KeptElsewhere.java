package org.ticscope.app.shell.workbench;

/** A part of the window that keeps the edits and driving on show by itself, as a lesson's task does. */
public interface KeptElsewhere {
    boolean keepsTheInputs();
}
