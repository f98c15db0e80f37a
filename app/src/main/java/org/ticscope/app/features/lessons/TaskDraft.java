package org.ticscope.app.features.lessons;

import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.marking.Draft;
import org.ticscope.lessons.run.Task;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;

/** Keeps unchecked work on one task in the student's progress, so that it outlasts a turned page, a quit or a crash. */
final class TaskDraft {
    private final OpenCourse room;
    private final String step;
    /** The work in the window when it was last shown or kept. Until that changes, another window's draft stands. */
    private @Nullable Draft known;

    TaskDraft(OpenCourse room, String step) {
        this.room = room;
        this.step = step;
    }

    @Nullable
    Draft saved() {
        return room.entry().drafts().get(step);
    }

    /** Notes work that the lesson itself has put in the window. */
    void shown(Inputs attempt) {
        known = new Draft(SavedInputs.of(attempt), null);
    }

    void keep(Task task, Inputs attempt) {
        var draft = new Draft(SavedInputs.of(attempt), room.typedText().orElse(null));
        if (!draft.equals(known)) {
            known = draft;
            room.record(entry -> Attempts.drafting(entry, step, task, draft));
        }
        if (draft.lists() != null && room.books.isSaved()) {
            room.editor().markSaved();
        }
    }

    void drop() {
        if (saved() != null) {
            room.record(entry -> entry.withDraft(step, null));
        }
    }
}
