package org.ticscope.lessons.marking;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.save.SavedInputs;

/**
 * A task as the student left it, which has not been checked and may not even be allowed.
 *
 * @param lists the text in the task's editor, of AI lists or of a mind, if it has not been applied
 */
public record Draft(SavedInputs inputs, @Nullable String lists) {
    public boolean isEmpty() {
        return inputs.edits().isEmpty() && inputs.live() == null && lists == null;
    }
}
