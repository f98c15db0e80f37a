package org.ticscope.lessons.results;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.marking.UploadName;
import org.ticscope.sim.input.BadInputException;

/** The grading worksheet of a Moodle assignment. Its headings are in the lecturer's language. */
final class MoodleWorksheet extends Gradebook {
    private static final Pattern PARTICIPANT = Pattern.compile("(\\D+)(\\d+)");

    private final int identifier;
    private final int grade;
    private final int maximum;
    private final int group;
    private final int changeable;
    /** The column after the last of those that say who a student is. */
    private final int identityEnd;

    /** It is written with commas, which Moodle expects unless it is told otherwise. */
    MoodleWorksheet(String file, List<List<String>> rows, @Nullable String title) {
        super(file, rows, ',');
        List<String> headings = rows.get(0);
        identifier = Math.max(0, columnOf(headings, "Identifier", "ID"));
        grade = title == null ? columnOf(headings, "Grade", "Bewertung") : columnOf(headings, title);
        if (grade < 0) {
            throw new BadInputException(
                    file + ": there is no column '" + title + "'. Moodle's worksheet needs no --column.");
        }
        int titled = columnOf(headings, "Maximum grade", "Bestwertung");
        maximum = titled >= 0 ? titled : grade + 1;
        if (columnOf(headings, "Scale") >= 0 || maximum >= headings.size()) {
            throw new BadInputException(
                    file
                            + ": it has no maximum grade. Set the assignment's grade type to Point, and download the worksheet again.");
        }
        group = columnOf(headings, "Group", "Gruppe");
        changeable = columnOf(headings, "Grade can be changed", "Bewertung kann geändert werden");
        int status = columnOf(headings, "Status");
        identityEnd = status > identifier ? status : grade;
        if (students().isEmpty()) {
            throw new BadInputException(file + ": no row has an identifier such as 'Participant 71'.");
        }
        students().forEach(this::maximumIn);
    }

    static boolean isHeadedBy(List<String> headings, @Nullable String title) {
        return (columnOf(headings, "Identifier", "ID") >= 0 && columnOf(headings, "Grade", "Bewertung") >= 0)
                || (title != null && columnOf(headings, title) > 0);
    }

    @Override
    UploadName.Site site() {
        return UploadName.Site.MOODLE;
    }

    @Override
    int gradeColumn() {
        return grade;
    }

    @Override
    List<Integer> students() {
        return IntStream.range(1, rows.size())
                .filter(row -> PARTICIPANT.matcher(cell(row, identifier)).matches())
                .boxed()
                .toList();
    }

    /** A group's number may be some participant's too, so the name decides which it is. */
    @Override
    List<Integer> studentsWho(List<UploadName> readings) {
        UploadName upload = readings.get(0);
        String name = lettersOf(upload.name());
        List<Integer> all = students();
        List<Integer> numbered = all.stream()
                .filter(row -> cell(row, identifier).replaceAll("\\D", "").equals(upload.number()))
                .toList();
        List<Integer> members = all.stream()
                .filter(row -> group >= 0 && lettersOf(cell(row, group)).equals(name))
                .toList();
        if (!members.isEmpty() && !name.isEmpty()) {
            return members;
        }
        if (group < 0 && columnOf(rows.get(0), "Grade", "Bewertung") >= 0) {
            // There are no groups, so the number is enough. A spreadsheet may have spoilt the name.
            return numbered;
        }
        return numbered.stream()
                .filter(row -> identityOf(row).stream()
                        .map(cell -> lettersOf(cell.equals(cell(row, identifier)) ? cell.replaceAll("\\d", "") : cell))
                        .anyMatch(known -> !known.isEmpty() && name.endsWith(known)))
                .toList();
    }

    @Override
    List<String> identityOf(int row) {
        return Stream.concat(
                        IntStream.range(0, identityEnd)
                                .filter(column -> column != identifier && column != grade && column != maximum)
                                .boxed(),
                        Stream.of(identifier))
                .map(column -> cell(row, column))
                .toList();
    }

    @Override
    double maximumIn(int row) {
        return number(cell(row, maximum), "the maximum grade of " + cell(row, identifier));
    }

    @Override
    String lockOn(int row) {
        return cell(row, changeable).matches("(?i)no|nein") ? "Moodle has locked the grade" : "";
    }

    @Override
    boolean isTypedByStudents(int column) {
        return (column < identityEnd && column != identifier && column != grade)
                || column == group
                || column == columnOf(rows.get(0), "Online text", "Texteingabe online");
    }
}
