package org.ticscope.lessons.marking;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Course;
import org.ticscope.sim.debug.save.Spreadsheet;
import org.ticscope.sim.text.Figures;

/** Marks as a CSV file: a row for each submission and a column for each lesson. */
public final class MarkSheet {
    private static final int MAX_CELL = 2000;

    private MarkSheet() {}

    public static long pointsIn(Course course) {
        return course.lessons().stream()
                .mapToLong(lesson -> lesson.predictionCount() + lesson.taskCount())
                .sum();
    }

    public static byte[] csv(Course course, List<Score> all) {
        List<String> headings = new ArrayList<>(List.of("file", "student", "status", "points", "out_of"));
        course.lessons().forEach(lesson -> headings.add(cell(lesson.id())));
        headings.add("notes");
        Spreadsheet sheet = new Spreadsheet().row(headings);
        for (Score marks : all) {
            boolean read = !marks.points().isEmpty();
            List<@Nullable Object> cells =
                    new ArrayList<>(List.of(cell(marks.file()), cell(marks.student()), marks.status()));
            cells.add(read ? figure(marks.total()) : null);
            cells.add(pointsIn(course));
            course.lessons()
                    .forEach(lesson -> cells.add(read ? figure(marks.points().getOrDefault(lesson.id(), 0.0)) : null));
            cells.add(cell(Stream.concat(marks.problems().stream(), marks.notes().stream())
                    .collect(Collectors.joining(" | "))));
            sheet.row(cells);
        }
        return sheet.bytes();
    }

    /** A student's text without anything that would steer a terminal or start a new line. */
    public static String oneLine(String text) {
        return text.substring(0, Math.min(MAX_CELL, text.length())).replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }

    /** Where the decimal mark is a comma, a spreadsheet starts a new cell at a semicolon, and that cell could be a formula. */
    private static String cell(String text) {
        return oneLine(text).replace(';', ',');
    }

    private static BigDecimal figure(double points) {
        return new BigDecimal(Figures.decimal(points, 2));
    }
}
