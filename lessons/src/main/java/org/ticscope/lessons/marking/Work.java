package org.ticscope.lessons.marking;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;

/**
 * A student's answers and actions in one lesson, by step id. It holds no score.
 *
 * @param checksum of the lesson as the student had it
 * @param doneAs the id that chose the scenes, or "" for none; absent if that was the student's own
 * @param editions the checksum for each step that was done on another text than that; absent if none was
 * @param first the predictions that were answered before the lesson was started again; absent if none were
 */
public record Work(
        String lesson,
        String checksum,
        Map<String, String> answers,
        Map<String, SavedInputs> attempts,
        @Nullable String doneAs,
        @Nullable Map<String, String> editions,
        @Nullable Map<String, Given> first) {
    /** An answer, with the text and the variant that it was given in. */
    public record Given(
            String answer, String checksum, @Nullable String doneAs) {}

    public Work {
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
        attempts = Collections.unmodifiableMap(new TreeMap<>(attempts));
        editions = editions == null || editions.isEmpty() ? null : Collections.unmodifiableMap(new TreeMap<>(editions));
        first = first == null || first.isEmpty() ? null : Collections.unmodifiableMap(new TreeMap<>(first));
    }

    Work(
            String lesson,
            String checksum,
            Map<String, String> answers,
            Map<String, SavedInputs> attempts,
            @Nullable String doneAs) {
        this(lesson, checksum, answers, attempts, doneAs, null, null);
    }

    public static Work none(Lesson lesson) {
        return new Work(lesson.id(), lesson.checksum(), Map.of(), Map.of(), null);
    }

    public Work withAnswer(String step, String response) {
        Map<String, String> more = new HashMap<>(answers);
        more.put(step, response);
        return new Work(lesson, checksum, more, attempts, doneAs, editions, first);
    }

    Work withoutAnswer(String step) {
        Map<String, String> fewer = new HashMap<>(answers);
        fewer.remove(step);
        return new Work(lesson, checksum, fewer, attempts, doneAs, editions, first);
    }

    public Work withAttempt(String step, Inputs attempt) {
        Map<String, SavedInputs> more = new HashMap<>(attempts);
        more.put(step, SavedInputs.of(attempt));
        return new Work(lesson, checksum, answers, more, doneAs, editions, first);
    }

    /** With these first answers too, for the steps that have none yet. */
    Work withFirst(Map<String, Given> others) {
        Map<String, Given> all = new HashMap<>(others);
        all.putAll(firstAnswers());
        return new Work(lesson, checksum, answers, attempts, doneAs, editions, all);
    }

    /** The same work under another checksum, with each step on the text that the function gives. */
    Work dated(String usual, UnaryOperator<String> editionOfStep) {
        Map<String, String> others = new HashMap<>();
        steps().forEach(step -> others.put(step, editionOfStep.apply(step)));
        others.values().removeIf(usual::equals);
        return new Work(lesson, usual, answers, attempts, doneAs, others, first);
    }

    String editionOf(String step) {
        return editions == null ? checksum : editions.getOrDefault(step, checksum);
    }

    boolean agreesWith(Work other, String step) {
        return Objects.equals(answers.get(step), other.answers.get(step))
                && Objects.equals(attempts.get(step), other.attempts.get(step));
    }

    Map<String, Given> firstAnswers() {
        return Objects.requireNonNullElse(first, Map.of());
    }

    /** The answer that counts for each step: the first. */
    Map<String, Given> standingAnswers() {
        Map<String, Given> all = new TreeMap<>();
        answers.forEach((step, answer) -> all.put(step, new Given(answer, editionOf(step), doneAs)));
        all.putAll(firstAnswers());
        return all;
    }

    /** The steps that have an answer or an attempt. */
    Set<String> steps() {
        Set<String> steps = new HashSet<>(answers.keySet());
        steps.addAll(attempts.keySet());
        return steps;
    }

    /** Those, and the ones that were answered before the lesson was started again. */
    Set<String> markedSteps() {
        Set<String> steps = new TreeSet<>(steps());
        steps.addAll(firstAnswers().keySet());
        return steps;
    }

    /** The id whose variant of the lesson this student's work must be played in. */
    public String variantFor(String student) {
        return Objects.requireNonNullElse(doneAs, student);
    }

    /** "under the id s42", or "with no id". */
    public static String underId(String id) {
        return id.isEmpty() ? "with no id" : "under the id " + id;
    }
}
