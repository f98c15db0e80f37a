package org.ticscope.app.features.lessons;

import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.marking.Draft;
import org.ticscope.lessons.marking.SavedProgress;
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
        var draft = new Draft(SavedInputs.of(attempt), room.typedLists().orElse(null));
        if (!draft.equals(known)) {
            known = draft;
            boolean counts = !task.isTimed() && !attempt.edits().isEmpty() && task.allows(attempt);
            room.record(entry -> (counts && !entry.done().contains(step) ? attempting(entry, attempt) : entry)
                    .withDraft(step, draft));
        }
        if (draft.lists() != null && room.books.isSaved()) {
            room.lists.markSaved();
        }
    }

    /** An attempt that fails never replaces one that passed, in this window or another. */
    void judged(Inputs attempt, boolean passed) {
        room.record(entry -> {
            if (!passed && entry.done().contains(step)) {
                return entry;
            }
            SavedProgress.Entry tried = attempting(entry, attempt).withDraft(step, null);
            return passed ? tried.having(step) : tried;
        });
    }

    void drop() {
        if (saved() != null) {
            room.record(entry -> entry.withDraft(step, null));
        }
    }

    private SavedProgress.Entry attempting(SavedProgress.Entry entry, Inputs attempt) {
        return entry.with(entry.work().withAttempt(step, attempt));
    }
}
