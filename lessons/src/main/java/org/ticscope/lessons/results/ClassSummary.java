package org.ticscope.lessons.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.Score;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** The lecturer's page: what needs a look, which questions the class missed, and what it wrote. */
final class ClassSummary {
    private final WebPage page = new WebPage("Summary for the lecturer");
    private final Map<String, String> titles;
    private final List<Score> counted;

    private ClassSummary(List<Lesson> lessons, List<Score> all) {
        titles = lessons.stream().collect(Collectors.toMap(Lesson::id, Lesson::title));
        counted = all.stream()
                .filter(marks -> marks.isRead() && !marks.isSuperseded())
                .toList();
    }

    static byte[] page(List<Lesson> lessons, List<Score> all, List<String> gradebookReport) {
        var summary = new ClassSummary(lessons, all);
        WebPage page = summary.page;
        page.add("p", "", English.count(summary.counted.size(), "submission") + " marked. " + summary.spread())
                .add(
                        "p",
                        "quiet",
                        "This page names students: keep it from them. To watch a failure, open the submissions with 'ticscope lessons review'.");
        all.stream()
                .filter(Score::isFlagged)
                .forEach(marks -> page.add("p", "flag", marks.file() + ": " + String.join("\n", marks.problems())));
        page.add("h2", "", gradebookReport.isEmpty() ? "" : "The gradebook");
        gradebookReport.forEach(line -> page.add("p", "", line));
        summary.addMissed();
        Ranking.of(lessons, all)
                .forEach(ranking -> page.add("h2", "", ranking.title())
                        .table(
                                List.of("Place", "Id", "Score"),
                                ranking.places().stream()
                                        .map(Ranking.Place::cells)
                                        .toList()));
        summary.addWritten();
        page.add("h2", "", "Every file")
                .table(
                        List.of("File", "Id", "Points", "Status", "Notes"),
                        all.stream()
                                .map(marks -> List.of(
                                        marks.file(),
                                        marks.student(),
                                        marks.isRead() ? marks.inWords() : "",
                                        marks.status(),
                                        String.join("\n", marks.notes())))
                                .toList());
        return page.bytes();
    }

    private String spread() {
        double[] percents = counted.stream()
                .filter(marks -> marks.outOf() > 0 && !marks.isFlagged())
                .mapToDouble(marks -> 100 * marks.total() / marks.outOf())
                .sorted()
                .toArray();
        int count = percents.length;
        return count == 0
                ? ""
                : "Of those marked in full, the lowest has " + Math.round(percents[0]) + "%, the median "
                        + Math.round((percents[count / 2] + percents[(count - 1) / 2]) / 2) + "% and the highest "
                        + Math.round(percents[count - 1]) + "%.";
    }

    private String nameOf(QuestionMark question) {
        return titles.get(question.lesson()) + ": " + question.title();
    }

    private void addMissed() {
        List<List<QuestionMark>> questions = counted.stream()
                .flatMap(marks -> marks.questions().stream())
                .filter(question -> question.result() != QuestionMark.Result.FOR_THE_LECTURER)
                .collect(Collectors.groupingBy(this::nameOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(marks -> marks.stream().anyMatch(QuestionMark::isAnswered))
                .sorted(Comparator.comparingLong(marks -> -count(marks, QuestionMark::isMissed)))
                .toList();
        page.add("h2", "", "Questions, the most missed first")
                .table(
                        List.of("Question", "Missed", "Not answered", "What went wrong most"),
                        questions.stream()
                                .map(marks -> List.of(
                                        nameOf(marks.get(0)) + (marks.get(0).worth() == 0 ? " (practice)" : ""),
                                        count(marks, QuestionMark::isMissed) + " of "
                                                + count(
                                                        marks,
                                                        question -> question.isMissed()
                                                                || question.result() == QuestionMark.Result.RIGHT),
                                        Long.toString(count(marks, question -> !question.isAnswered())),
                                        commonest(marks)))
                                .toList());
    }

    private static long count(List<QuestionMark> marks, Predicate<QuestionMark> which) {
        return marks.stream().filter(which).count();
    }

    /** The wrong answers and failed checks, with how many had each. */
    private static String commonest(List<QuestionMark> marks) {
        return marks.stream()
                .filter(QuestionMark::isMissed)
                .flatMap(question -> question.checks().isEmpty()
                        ? Stream.of(question.given().isEmpty() ? question.remark() : question.given())
                        : question.checks().stream()
                                .filter(check -> !check.passed())
                                .map(check -> check.title().isEmpty() ? check.reason() : check.title()))
                .collect(Collectors.groupingBy(text -> text, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(4)
                .map(slip -> slip.getValue() + " × " + slip.getKey())
                .collect(Collectors.joining("\n"));
    }

    private void addWritten() {
        Map<String, List<List<String>>> texts = new LinkedHashMap<>();
        for (Score marks : counted) {
            marks.questions().stream()
                    .filter(question ->
                            question.result() == QuestionMark.Result.FOR_THE_LECTURER && question.isAnswered())
                    .forEach(question -> texts.computeIfAbsent(
                                    nameOf(question)
                                            + (question.worth() > 0
                                                    ? " (yours to give: " + Figures.decimal(question.worth(), 2) + ")"
                                                    : ""),
                                    any -> new ArrayList<>())
                            .add(List.of(marks.student(), question.given())));
        }
        texts.forEach(
                (question, rows) -> page.add("h2", "", question).table(List.of("Id", "In their own words"), rows));
    }
}
