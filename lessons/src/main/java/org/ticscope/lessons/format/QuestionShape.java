package org.ticscope.lessons.format;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses a prediction or a task that lacks a part. */
final class QuestionShape {
    private QuestionShape() {}

    static void check(Statement question, boolean needsSolution) {
        require(question, question.all("ask").size() == 1, "a question needs one 'ask' line");
        if (question.word().equals("write")) {
            question.body()
                    .forEach(part -> require(
                            part,
                            Set.of("ask", "hint", "points").contains(part.word()),
                            "a 'write' block takes only 'ask', 'hint' and 'points'"));
            return;
        }
        if (question.word().equals("predict")) {
            List<Statement> choices = question.all("choice");
            long forms = Stream.of("number", "direction", "click", "path", "rooms", "timeline")
                            .mapToLong(word -> question.all(word).size())
                            .sum()
                    + (choices.isEmpty() ? 0 : 1);
            require(
                    question,
                    forms == 1 && choices.size() != 1,
                    "a prediction needs one 'number', 'direction', 'click', 'path', 'rooms' or 'timeline', or else two or more 'choice' lines");
            choices.forEach(choice ->
                    require(choice, choice.all("right-if").size() == 1, "a choice needs one 'right-if' line below it"));
            require(
                    question,
                    question.part("reason").isPresent()
                            || (!choices.isEmpty()
                                    && choices.stream()
                                            .allMatch(choice ->
                                                    choice.part("if-wrong").isPresent())),
                    "a wrong answer needs a reason: add a 'reason' line");
            question.all("mistake").forEach(QuestionShape::requireReason);
            return;
        }
        List<Statement> checks = question.all("check");
        require(
                question,
                question.part("allow").isPresent(),
                "a task needs an 'allow' line, to say what the student may do");
        require(
                question,
                question.all("solution").size() == (needsSolution ? 1 : 0),
                needsSolution ? "a task needs one 'solution'" : "the heading says that solutions are removed");
        require(
                question,
                checks.isEmpty() || question.part("goal").isEmpty(),
                "in a task with checks, each goal belongs in a check");
        for (Statement check : checks.isEmpty() ? List.of(question) : checks) {
            require(check, check.part("goal").isPresent(), "this needs a 'goal' line");
            check.all("goal").forEach(QuestionShape::requireReason);
            check.all("always").forEach(QuestionShape::requireReason);
        }
        for (String word : checks.isEmpty() ? List.<String>of() : List.of("scenes", "seeds", "rank-by")) {
            question.part(word)
                    .ifPresent(
                            stray -> require(stray, false, "in a task with checks, '" + word + "' belongs in a check"));
        }
        question.all("always").forEach(QuestionShape::requireReason);
    }

    private static void requireReason(Statement statement) {
        require(
                statement,
                statement.part("if-wrong").isPresent(),
                "this needs an 'if-wrong' line below it, with the reason to give");
    }

    private static void require(Statement statement, boolean holds, String cause) {
        if (!holds) {
            throw statement.origin().mistake(cause);
        }
    }
}
