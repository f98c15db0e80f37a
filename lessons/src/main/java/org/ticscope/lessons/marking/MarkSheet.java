package org.ticscope.lessons.marking;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Lesson;
import org.ticscope.sim.debug.save.Spreadsheet;
import org.ticscope.sim.text.Figures;

/** Marks as a CSV file: a row for each submission and a column for each lesson. */
public final class MarkSheet {
    private static final int MAX_CELL = 2000;

    private MarkSheet() {}

    /** A lesson's cell is empty if none of the work on it could be marked. Each free text has a column after the notes. */
    public static byte[] csv(List<Lesson> lessons, List<Score> all) {
        List<String> headings = new ArrayList<>(List.of("file", "student", "status", "points", "out_of"));
        lessons.forEach(lesson -> headings.add(cell(lesson.id())));
        headings.add("notes");
        List<String> texts = all.stream()
                .flatMap(marks -> textsOf(marks).keySet().stream())
                .distinct()
                .toList();
        texts.forEach(text -> headings.add(cell(text)));
        Spreadsheet sheet = new Spreadsheet().row(headings);
        for (Score marks : all) {
            List<@Nullable Object> cells =
                    new ArrayList<>(List.of(cell(marks.file()), cell(marks.student()), marks.status()));
            cells.add(earned(marks, marks.questions()));
            cells.add(marks.isRead() ? figure(marks.outOf()) : null);
            lessons.forEach(lesson -> cells.add(earned(marks, marks.in(lesson.id()))));
            cells.add(cell(String.join(" | ", marks.remarks())));
            Map<String, String> written = textsOf(marks);
            texts.forEach(
                    text -> cells.add(printable(written.getOrDefault(text, "")).replace(';', ',')));
            sheet.row(cells);
        }
        return sheet.bytes();
    }

    private static Map<String, String> textsOf(Score marks) {
        Map<String, String> texts = new LinkedHashMap<>();
        marks.questions().stream()
                .filter(question -> question.result() == QuestionMark.Result.FOR_THE_LECTURER)
                .forEach(question -> texts.put(question.lesson() + ": " + question.title(), question.given()));
        return texts;
    }

    private static @Nullable BigDecimal earned(Score marks, List<QuestionMark> questions) {
        boolean anyMarked = questions.stream()
                .anyMatch(question -> question.isMissed() || question.result() == QuestionMark.Result.RIGHT);
        double points = questions.stream().mapToDouble(QuestionMark::points).sum();
        boolean anyLeft = questions.stream().anyMatch(question -> question.result() == QuestionMark.Result.NOT_MARKED);
        return points == 0 && (anyLeft || (marks.isFlagged() && !anyMarked)) ? null : figure(points);
    }

    private static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }

    /** A student's text without anything that would steer a terminal or start a new line. */
    public static String oneLine(String text) {
        return printable(text.substring(0, Math.min(MAX_CELL, text.length())));
    }

    /** Where the decimal mark is a comma, a spreadsheet starts a new cell at a semicolon, and that cell could be a formula. */
    private static String cell(String text) {
        return oneLine(text).replace(';', ',');
    }

    private static BigDecimal figure(double points) {
        return new BigDecimal(Figures.decimal(points, 2));
    }
}
