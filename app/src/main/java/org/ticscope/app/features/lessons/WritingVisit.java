package org.ticscope.app.features.lessons;

import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.run.Page;

/** A stay on a page that is answered in the student's own words. */
final class WritingVisit extends PageVisit {
    private @Nullable String typed;

    WritingVisit(OpenCourse room, Page page, int index) {
        super(room, page, index);
    }

    String written() {
        return typed != null ? typed : room.entry().work().answers().getOrDefault(id, "");
    }

    void type(String text) {
        typed = text;
    }

    @Override
    void keepDraft() {
        String text = typed;
        if (text != null) {
            typed = null;
            room.record(entry -> Attempts.writing(entry, id, text));
        }
    }
}
