package org.ticscope.lessons.marking;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.run.LessonChecker;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.sim.input.BadInputException;

/** What each question is worth. A prediction that one student could answer for the class is practice, unless it says otherwise. */
public final class Points {
    private static final int SAMPLE_IDS = 20;
    /** A text's answers never change, so one window plays its samples once however often it marks. */
    private static final Map<String, OneAnswer> BY_TEXT = new ConcurrentHashMap<>();

    private final Map<Lesson, Supplier<Set<String>>> practice = Collections.synchronizedMap(new IdentityHashMap<>());

    /** For free text, what the lecturer may give. The first call for a lesson may play it for every sample id. */
    public double of(Lesson lesson, LessonStep step) {
        Double said = step.worth().points();
        if (said != null) {
            return said;
        }
        if (step.isPrediction() && lesson.format() > 1) {
            return practice.computeIfAbsent(lesson, Points::sharedFor).get().contains(step.id()) ? 0 : 1;
        }
        return step.isPrediction() || step.isTask() ? 1 : 0;
    }

    /** Without free text, which is in no total. */
    public double of(Lesson lesson) {
        return lesson.steps().stream()
                .filter(step -> !step.isFreeText())
                .mapToDouble(step -> of(lesson, step))
                .sum();
    }

    private static OneAnswer sharedFor(Lesson lesson) {
        return BY_TEXT.computeIfAbsent(lesson.id() + " " + lesson.checksum(), key -> new OneAnswer(lesson));
    }

    /** The predictions of a lesson whose answer is the same for every sample id, worked out once. */
    private static final class OneAnswer implements Supplier<Set<String>> {
        private final Lesson lesson;
        private @Nullable Set<String> found;

        OneAnswer(Lesson lesson) {
            this.lesson = lesson;
        }

        @Override
        public synchronized Set<String> get() {
            if (found == null) {
                Map<String, Object> same = answersOf("");
                for (String id : lesson.varied().isEmpty() ? List.<String>of() : LessonChecker.sampleIds(SAMPLE_IDS)) {
                    if (!id.isEmpty() && !same.isEmpty()) {
                        answersOf(id)
                                .forEach((step, answer) -> same.computeIfPresent(
                                        step, (key, first) -> first.equals(answer) ? first : null));
                    }
                }
                found = same.keySet();
            }
            return found;
        }

        /** A mistake in one sample's variant must not stop the class from being marked. */
        private List<Page> pagesOf(String id) {
            try {
                return Playthrough.of(lesson, id).pages();
            } catch (BadInputException mistake) {
                return List.of();
            }
        }

        private Map<String, Object> answersOf(String id) {
            Map<String, Object> answers = new HashMap<>();
            for (Page page : pagesOf(id)) {
                if (page.question() instanceof Prediction prediction
                        && page.step().worth().points() == null) {
                    answers.put(
                            page.step().id(),
                            prediction.form() == Prediction.Form.CHOICE
                                    ? prediction.answer()
                                    : prediction.answerText());
                }
            }
            return answers;
        }
    }
}
