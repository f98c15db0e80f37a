package org.ticscope.lessons.marking;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.LessonStep;

/**
 * What one question earned. All its text is plain, and may hold the student's own.
 *
 * @param lesson the id of the lesson as the course has it today
 * @param share of its points, from 0 to 1
 * @param worth its points; for free text, those that the lecturer may give
 * @param given the student's answer
 * @param remark why it is wrong, or why it could not be marked
 */
public record QuestionMark(
        String lesson,
        String step,
        String title,
        Result result,
        double share,
        double worth,
        String ask,
        String given,
        String remark,
        List<CheckMark> checks) {
    /** How it went. */
    public enum Result {
        RIGHT,
        PARTLY_RIGHT,
        WRONG,
        NOT_ANSWERED,
        /** Free text, whether or not any was written. */
        FOR_THE_LECTURER,
        NOT_MARKED
    }

    /**
     * One check of a task.
     *
     * @param share its part of the task's points
     * @param tic where it was decided
     * @param figure its score, if the class is ranked by it
     */
    public record CheckMark(
            String title,
            boolean hidden,
            boolean passed,
            double share,
            String reason,
            int tic,
            @Nullable Double figure) {}

    static QuestionMark blank(String lesson, LessonStep step, double worth) {
        return new QuestionMark(
                lesson,
                step.id(),
                step.title(),
                step.isFreeText() ? Result.FOR_THE_LECTURER : Result.NOT_ANSWERED,
                0,
                worth,
                "",
                "",
                "",
                List.of());
    }

    QuestionMark answered(String question, String answer) {
        return new QuestionMark(lesson, step, title, result, share, worth, question, answer, remark, checks);
    }

    QuestionMark earning(double earned, String why, List<CheckMark> run) {
        Result how = earned >= 1 && run.stream().allMatch(CheckMark::passed)
                ? Result.RIGHT
                : earned > 0 ? Result.PARTLY_RIGHT : Result.WRONG;
        return new QuestionMark(lesson, step, title, how, earned, worth, ask, given, why, run);
    }

    QuestionMark notMarked(String why) {
        return new QuestionMark(lesson, step, title, Result.NOT_MARKED, 0, worth, ask, given, why, List.of());
    }

    public double points() {
        return share * worth;
    }

    /** What it adds to the total that can be earned. */
    public double outOf() {
        return result == Result.FOR_THE_LECTURER ? 0 : worth;
    }

    public boolean isAnswered() {
        return result == Result.FOR_THE_LECTURER ? !given.isEmpty() : result != Result.NOT_ANSWERED;
    }

    public boolean isMissed() {
        return result == Result.WRONG || result == Result.PARTLY_RIGHT;
    }
}
