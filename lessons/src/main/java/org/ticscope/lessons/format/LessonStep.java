package org.ticscope.lessons.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.text.TextPlace;

/**
 * One page of a lesson.
 *
 * @param id its title as a plain name, under which answers are kept
 * @param question a "predict", "task" or "write" with the block's statements as its body
 * @param afterwards the text that shows once the question is settled
 */
public record LessonStep(
        TextPlace origin,
        String id,
        String title,
        List<Statement> setUp,
        List<Passage> text,
        @Nullable Statement question,
        List<Passage> afterwards,
        Worth worth) {
    public boolean isFreeText() {
        return question != null && question.word().equals("write");
    }

    public boolean isPrediction() {
        return question != null && question.word().equals("predict");
    }

    /** Whether its task is to write a program. */
    public boolean isAssignment() {
        return question != null
                && question.all("allow").stream().anyMatch(allow -> allow.rest().matches("program\\b.*"));
    }

    public boolean isTask() {
        return question != null && question.word().equals("task");
    }
}
