package org.ticscope.app.shell.workbench;

/** The editor of minds, as a lesson uses it. */
public interface MindEditor {
    /** Its panel's name. */
    String PANEL = "minds";

    /** Takes the run's minds for a lesson's own: each shows the run's text, whatever was typed on an earlier page. */
    void followLesson();

    /** Brings one of the run's minds to the front of the editor. */
    void choose(String mind);

    EditorDraft draftOf(String mind);
}
