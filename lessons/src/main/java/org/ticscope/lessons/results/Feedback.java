package org.ticscope.lessons.results;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.lessons.marking.QuestionMark;
import org.ticscope.lessons.marking.Score;
import org.ticscope.lessons.marking.UploadName;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;

/** A page for each student, question by question and check by check. It says nothing of anybody else. */
public final class Feedback {
    public static final String SUMMARY = "summary.html";
    private static final int LONGEST_NAME = 60;

    private Feedback() {}

    /** By file name, with the lecturer's summary last. */
    public static Map<String, byte[]> pages(List<Lesson> lessons, List<Score> all, List<String> gradebookReport) {
        Map<String, byte[]> pages = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>(Set.of(SUMMARY));
        Set<UploadName> served = all.stream()
                .filter(Score::isRead)
                .flatMap(marks -> marks.uploader().stream())
                .collect(Collectors.toSet());
        for (Score marks : all) {
            if (marks.isRead()
                    ? !marks.isSuperseded()
                    : marks.uploader().filter(served::add).isPresent()) {
                pages.put(freeName(marks, taken), pageOf(lessons, marks));
            }
        }
        pages.put(SUMMARY, ClassSummary.page(lessons, all, gradebookReport));
        return pages;
    }

    private static String freeName(Score marks, Set<String> taken) {
        String stem = marks.uploader()
                .map(UploadName::key)
                .orElse(marks.student())
                .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                .replaceFirst("^-", "")
                .codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(Character::toString)
                .collect(Collectors.joining())
                // Windows keeps these names for devices.
                .replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d|)$", "student-$1");
        if (!isNameable(stem)) {
            stem = stem.replaceAll("[^\\p{ASCII}]", "_");
        }
        String name = stem + ".html";
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy + ".html";
        }
        return name;
    }

    /** Where the locale is plain ASCII, Java can name no other file. */
    private static boolean isNameable(String name) {
        try {
            return InputFiles.path(name).toString().equals(name);
        } catch (BadInputException unusable) {
            return false;
        }
    }

    private static byte[] pageOf(List<Lesson> lessons, Score marks) {
        if (!marks.isRead()) {
            return new WebPage("Your file could not be read")
                    .add("p", "flag", marks.file() + ": " + marks.problems().get(0))
                    .bytes();
        }
        var page = new WebPage("Feedback for " + marks.student() + ": " + marks.inWords());
        page.add("p", "flag", marks.isFlagged() ? Remarks.FLAGGED : "");
        for (Lesson lesson : lessons) {
            List<QuestionMark> questions = marks.in(lesson.id());
            if (!questions.isEmpty()) {
                page.add("h2", "", lesson.title() + ": " + Score.inWords(questions));
                if (questions.stream().anyMatch(QuestionMark::isAnswered)) {
                    questions.forEach(question -> add(page, question));
                } else {
                    page.add("p", "quiet", "Nothing was handed in.");
                }
            }
        }
        return page.bytes();
    }

    private static void add(WebPage page, QuestionMark question) {
        page.add("h3", "", question.title())
                .add("p", "quiet", question.ask())
                .add(
                        "p",
                        question.result() == QuestionMark.Result.RIGHT ? "good" : question.isMissed() ? "bad" : "",
                        Remarks.outcome(question));
        Remarks.on(question).forEach(line -> page.add("p", "quote", line));
        question.checks().stream()
                .filter(check -> !check.passed() || !check.title().isEmpty())
                .forEach(check -> page.add("p", check.passed() ? "quote good" : "quote bad", Remarks.of(check)));
    }
}
