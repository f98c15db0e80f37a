package org.ticscope.lessons.results;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.marking.UploadName;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/** The export of a Canvas gradebook, which has a column for every assignment. */
final class CanvasGradebook extends Gradebook {
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(.*?)\\s*\\((\\d+)\\)");

    private final int id;
    private final int section;
    private final int grade;
    private final double maximum;
    private final boolean hasDecimalCommas;

    /** Canvas reads semicolons too, so they are kept. */
    CanvasGradebook(String file, List<List<String>> rows, char delimiter, @Nullable String title) {
        super(file, rows, delimiter == ';' ? ';' : ',');
        id = columnOf(rows.get(0), "ID");
        section = columnOf(rows.get(0), "Section");
        grade = assignment(title);
        String possible = IntStream.range(1, rows.size())
                .filter(row -> columnOf(rows.get(row).subList(0, section), "Points Possible") >= 0)
                .mapToObj(row -> cell(row, grade))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        file + ": it has no row of Points Possible. Export the gradebook again."));
        maximum = number(possible, "Points Possible for " + cell(0, grade));
        hasDecimalCommas = possible.matches(".*,\\d*") || (delimiter == ';' && !possible.contains("."));
    }

    static boolean isHeadedBy(List<String> headings) {
        return columnOf(headings, "Student", "LastName") >= 0
                && columnOf(headings, "ID") >= 0
                && columnOf(headings, "Section") >= 0;
    }

    /** By its whole heading, its title or its number. */
    private int assignment(@Nullable String title) {
        List<Integer> all = IntStream.range(section + 1, rows.get(0).size())
                .filter(column -> ASSIGNMENT.matcher(cell(0, column)).matches()
                        || cell(0, column).equalsIgnoreCase(title))
                .boxed()
                .toList();
        List<Integer> meant = all.stream()
                .filter(column -> title == null
                        || Stream.of("$0", "$1", "$2")
                                .map(ASSIGNMENT.matcher(cell(0, column))::replaceFirst)
                                .anyMatch(title.strip()::equalsIgnoreCase))
                .toList();
        if (meant.size() != 1) {
            throw new BadInputException(file
                    + (all.isEmpty()
                            ? ": it has no assignment's column. Make the assignment in Canvas, and export again."
                            : ": name one assignment with --column: "
                                    + English.listed(
                                            all.stream()
                                                    .map(column -> "'" + cell(0, column) + "'")
                                                    .toList(),
                                            "or")
                                    + "."));
        }
        return meant.get(0);
    }

    @Override
    UploadName.Site site() {
        return UploadName.Site.CANVAS;
    }

    @Override
    int gradeColumn() {
        return grade;
    }

    @Override
    List<Integer> students() {
        return IntStream.range(1, rows.size())
                .filter(row -> !cell(row, id).isEmpty())
                .boxed()
                .toList();
    }

    /** A student chooses the end of the file's name, so only the first reading counts unless the name agrees too. */
    @Override
    List<Integer> studentsWho(List<UploadName> readings) {
        for (UploadName upload : readings) {
            List<Integer> named = withId(upload)
                    .filter(row -> lettersOf(nameIn(row)).equals(lettersOf(upload.name())))
                    .toList();
            if (!named.isEmpty()) {
                return named;
            }
        }
        return readings.size() == 1 ? withId(readings.get(0)).toList() : List.of();
    }

    private Stream<Integer> withId(UploadName upload) {
        return students().stream()
                .filter(row -> cell(row, id)
                        .replaceFirst("[.,]0{1,2}$", "")
                        .replaceAll("[\\h.,']", "")
                        .equals(upload.number()));
    }

    private String nameIn(int row) {
        return IntStream.range(0, section)
                .filter(this::isTypedByStudents)
                .mapToObj(column -> cell(row, column))
                .collect(Collectors.joining(", "));
    }

    @Override
    List<String> identityOf(int row) {
        return Stream.concat(
                        Stream.of(nameIn(row)), IntStream.range(id + 1, section).mapToObj(column -> cell(row, column)))
                .toList();
    }

    @Override
    double maximumIn(int row) {
        return maximum;
    }

    @Override
    String lockOn(int row) {
        return switch (cell(row, grade).toUpperCase(Locale.ROOT)) {
            case "EX" -> "Canvas has them as excused";
            case "N/A" -> "Canvas has not given them this assignment";
            default -> "";
        };
    }

    @Override
    boolean isTypedByStudents(int column) {
        return cell(0, column).matches("(?i)Student|LastName|FirstName");
    }

    /** Canvas may not know "LastName" with a mark before it. */
    @Override
    boolean takesByteOrderMark() {
        return !cell(0, 0).equalsIgnoreCase("LastName");
    }

    @Override
    void setGrade(int row, BigDecimal points) {
        rows.get(row).set(grade, points.toPlainString().replace('.', hasDecimalCommas ? ',' : '.'));
    }
}
