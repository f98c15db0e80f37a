package org.ticscope.lessons.marking;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.save.SavedInputs;

/**
 * A student's answers and actions in one lesson, by step id. It holds no score.
 *
 * @param checksum of the lesson as the student had it
 */
public record Work(String lesson, String checksum, Map<String, String> answers, Map<String, SavedInputs> attempts) {
    public Work {
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
        attempts = Collections.unmodifiableMap(new TreeMap<>(attempts));
    }

    public static Work none(Lesson lesson) {
        return new Work(lesson.id(), lesson.checksum(), Map.of(), Map.of());
    }

    public Work withAnswer(String step, String response) {
        Map<String, String> more = new HashMap<>(answers);
        more.put(step, response);
        return new Work(lesson, checksum, more, attempts);
    }

    public Work withAttempt(String step, Inputs attempt) {
        Map<String, SavedInputs> more = new HashMap<>(attempts);
        more.put(step, SavedInputs.of(attempt));
        return new Work(lesson, checksum, answers, more);
    }
}
