package org.ticscope.lessons.results;

import java.util.List;
import java.util.stream.Stream;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** How a question went, in plain text for the student. */
public final class Remarks {
    static final String FLAGGED =
            "Part of this work could not be marked, so this total is not final. Speak to your lecturer.";

    private Remarks() {}

    /** Such as "Wrong: 0 of 2". */
    public static String outcome(QuestionMark question) {
        String worth = Figures.decimal(question.worth(), 2);
        return switch (question.result()) {
            case FOR_THE_LECTURER ->
                question.given().isEmpty()
                        ? "Nothing written"
                        : "For the lecturer to read" + (question.worth() > 0 ? ": up to " + worth : "");
            case NOT_MARKED -> "Not marked";
            default ->
                English.capital(English.words(question.result()))
                        + (question.worth() == 0
                                ? " (practice)"
                                : ": " + Figures.decimal(question.points(), 2) + " of " + worth);
        };
    }

    /** Such as "Failed at tic 70: It holds the door". */
    public static String headline(QuestionMark.CheckMark check) {
        return English.joined(
                ": ",
                check.passed() ? "Passed" : "Failed at tic " + check.tic(),
                English.joined(" ", check.title(), check.hidden() ? "(hidden)" : ""));
    }

    /** The same, with its score and its reason. */
    static String of(QuestionMark.CheckMark check) {
        Double figure = check.figure();
        return English.joined(
                ". ", headline(check), figure == null ? "" : "Score " + Figures.decimal(figure, 1), check.reason());
    }

    /** The answer given and what was wrong with it, a line each. */
    static List<String> on(QuestionMark question) {
        return Stream.of(question.given().isEmpty() ? "" : "Your answer: " + question.given(), question.remark())
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
