package org.ticscope.lessons.results;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.run.StudentIds;
import org.ticscope.sim.debug.save.SavedJson;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** One student's marks as Gradescope's results.json. All its output is marked as plain text, since the default is HTML. */
public final class GradescopeResults {
    private GradescopeResults() {}

    /** For the latest of one student's files. Any others, such as a report, are passed over. */
    public static byte[] json(List<Lesson> lessons, List<Score> files) {
        List<Score> read = files.stream().filter(Score::isRead).toList();
        if (read.stream()
                        .map(marks -> StudentIds.keyOf(marks.student()))
                        .distinct()
                        .count()
                > 1) {
            throw new BadInputException("--json is for one student's submission, and there are several ids here.");
        }
        Score marks = read.stream().max(Score.EARLIER_FIRST).orElse(files.get(0));
        List<Map<String, Object>> tests = new ArrayList<>();
        lessons.forEach(lesson -> marks.in(lesson.id())
                .forEach(question -> add(lesson.title() + ": " + question.title(), question, tests)));
        String output = !marks.isRead()
                ? "NOT MARKED. Upload the file from Lessons > Export a submission.\n" + marks.file() + ": "
                        + marks.problems().get(0)
                : English.joined(
                        "\n",
                        "Marked " + marks.file() + " for the id " + marks.student() + ".",
                        marks.isFlagged() ? Remarks.FLAGGED : "",
                        String.join("\n", marks.remarks()));
        return SavedJson.write(new TreeMap<>(
                Map.of("score", rounded(marks.total()), "output", output, "output_format", "text", "tests", tests)));
    }

    private static void add(String name, QuestionMark question, List<Map<String, Object>> tests) {
        if (question.checks().isEmpty()) {
            Map<String, Object> test = test(
                    name,
                    question.points(),
                    question.outOf(),
                    Remarks.outcome(question) + "\n" + String.join("\n", Remarks.on(question)));
            if (question.result() != QuestionMark.Result.FOR_THE_LECTURER) {
                test.put("status", question.result() == QuestionMark.Result.RIGHT ? "passed" : "failed");
            }
            tests.add(test);
        }
        for (QuestionMark.CheckMark check : question.checks()) {
            double worth = check.share() * question.worth();
            Map<String, Object> test = test(
                    English.joined(": ", name, check.title()), check.passed() ? worth : 0, worth, Remarks.of(check));
            test.put("status", check.passed() ? "passed" : "failed");
            test.put("visibility", check.hidden() ? "after_published" : "visible");
            tests.add(test);
        }
    }

    private static Map<String, Object> test(String name, double points, double outOf, String output) {
        return new TreeMap<>(Map.of(
                "name",
                name,
                "name_format",
                "text",
                "score",
                rounded(points),
                "max_score",
                rounded(outOf),
                "output",
                output.strip(),
                "output_format",
                "text",
                "visibility",
                "visible"));
    }

    private static BigDecimal rounded(double points) {
        return new BigDecimal(Figures.decimal(points, 4));
    }
}
