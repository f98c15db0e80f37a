package org.ticscope.app.shell.workbench;

import java.util.Optional;

/** Text in an editor, which a lesson's task keeps with the student's attempt. */
public interface EditorDraft {
    /** The text, if the user has changed it and not applied it. */
    Optional<String> unapplied();

    /** Puts back text that had not been applied. */
    void restore(String typed);

    /** Goes back to the text that the world is running. */
    void revert();

    /** Says that the text is kept somewhere, so that leaving need not warn of it. */
    void markSaved();
}
