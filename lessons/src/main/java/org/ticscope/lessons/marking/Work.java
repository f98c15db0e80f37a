package org.ticscope.lessons.marking;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;

/**
 * A student's answers and actions in one lesson, by step id. It holds no score.
 *
 * @param checksum of the lesson as the student had it
 * @param doneAs the id that chose the scenes, or "" for none; absent if that was the student's own
 */
public record Work(
        String lesson,
        String checksum,
        Map<String, String> answers,
        Map<String, SavedInputs> attempts,
        @Nullable String doneAs) {
    public Work {
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
        attempts = Collections.unmodifiableMap(new TreeMap<>(attempts));
    }

    Work(String lesson, String checksum, Map<String, String> answers, Map<String, SavedInputs> attempts) {
        this(lesson, checksum, answers, attempts, null);
    }

    public static Work none(Lesson lesson) {
        return new Work(lesson.id(), lesson.checksum(), Map.of(), Map.of());
    }

    public Work withAnswer(String step, String response) {
        Map<String, String> more = new HashMap<>(answers);
        more.put(step, response);
        return new Work(lesson, checksum, more, attempts, doneAs);
    }

    public Work withAttempt(String step, Inputs attempt) {
        Map<String, SavedInputs> more = new HashMap<>(attempts);
        more.put(step, SavedInputs.of(attempt));
        return new Work(lesson, checksum, answers, more, doneAs);
    }

    /** The steps that have an answer or an attempt. */
    Set<String> steps() {
        Set<String> steps = new HashSet<>(answers.keySet());
        steps.addAll(attempts.keySet());
        return steps;
    }

    /** The id whose variant of the lesson this student's work must be played in. */
    public String variantFor(String student) {
        return Objects.requireNonNullElse(doneAs, student);
    }

    /** What the lecturer should be told, if the work was not done under the student's own id. */
    Optional<String> variantNote() {
        return Optional.ofNullable(doneAs)
                .map(id -> lesson + " was done " + underId(id) + ", and is marked in that variant");
    }

    /** "under the id s42", or "with no id". */
    public static String underId(String id) {
        return id.isEmpty() ? "with no id" : "under the id " + id;
    }
}
