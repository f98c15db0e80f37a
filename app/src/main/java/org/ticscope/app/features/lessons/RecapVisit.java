package org.ticscope.app.features.lessons;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ticscope.lessons.marking.Recap;
import org.ticscope.lessons.marking.SavedProgress;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;

/** The stay at a lesson's end, and the practice that starts from it. The last page's scene stays in the window. */
final class RecapVisit extends PageVisit {
    private final Playthrough lesson;
    private final Map<String, Recap.Standing> practised = new HashMap<>();
    private int round;

    RecapVisit(OpenCourse room, Playthrough lesson) {
        super(
                room,
                lesson.pages().get(lesson.pages().size() - 1),
                lesson.pages().size());
        this.lesson = lesson;
    }

    @Override
    void startAfresh() {
        show(page.stage().at(page.stage().moment(), null), view -> view, () -> {});
    }

    @Override
    boolean hidesTheFuture() {
        return page.question() instanceof Prediction;
    }

    /** How the latest try at a fresh variant of a page went. */
    Recap.Standing practised(Page missed) {
        return practised.getOrDefault(missed.step().id(), Recap.Standing.OPEN);
    }

    void notePractice(Page tried, Recap.Standing standing) {
        if (standing != Recap.Standing.OPEN) {
            practised.put(tried.step().id(), standing);
        }
    }

    void practise(int pageIndex) {
        var recap = new Recap(lesson, room.entry());
        int mine = ++round;
        bench.startJob("Finding a fresh variant", job -> recap.freshVariant(pageIndex, mine), variant -> {
            if (mine == round && this.equals(room.visit())) {
                room.practise(new Practice(this, new Recap(variant, recap.blank())), pageIndex);
            }
        });
    }

    /** A page in a fresh variant. Its progress is held here, so that nothing of it is saved or marked. */
    record Practice(RecapVisit from, Recap progress) {
        Practice changed(UnaryOperator<SavedProgress.Entry> change) {
            return new Practice(from, new Recap(progress.lesson(), change.apply(progress.entry())));
        }

        String notice() {
            return progress.lesson().parameters().equals(from.lesson.parameters())
                    ? "Practice, which is not marked. This lesson has no other variant."
                    : "Practice in a fresh variant. It is not marked.";
        }
    }
}
