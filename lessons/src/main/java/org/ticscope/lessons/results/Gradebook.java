package org.ticscope.lessons.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.marking.UploadName;
import org.ticscope.sim.debug.save.Spreadsheet;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.FileKind;

/** A learning platform's own sheet, in which one column is filled in. */
public abstract class Gradebook {
    private static final int MAX_BYTES = 32 << 20;
    private static final int ROWS_ABOVE_HEADINGS = 20;

    final String file;
    /** The headings are first, and all rows are as wide as they are. */
    final List<List<String>> rows;

    final char delimiter;

    Gradebook(String file, List<List<String>> rows, char delimiter) {
        this.file = file;
        this.rows = rows;
        this.delimiter = delimiter;
    }

    /** Takes the sheet as the platform gave it, or as a spreadsheet saved it again. The title names the column to fill in. */
    public static Gradebook read(Path file, @Nullable String title) {
        byte[] bytes = InputFiles.read(file, MAX_BYTES);
        if (FileKind.of(bytes) == FileKind.ZIP) {
            throw new BadInputException(file + ": this is a workbook or a zip. Save the sheet as CSV.");
        }
        String text = InputFiles.text(bytes);
        for (char delimiter : ",;\t|".toCharArray()) {
            List<List<String>> rows = new ArrayList<>();
            String damage = parse(text, delimiter, rows);
            for (int top = 0; top < Math.min(rows.size(), ROWS_ABOVE_HEADINGS); top++) {
                boolean isCanvas = CanvasGradebook.isHeadedBy(rows.get(top));
                if (isCanvas || MoodleWorksheet.isHeadedBy(rows.get(top), title)) {
                    if (!damage.isEmpty()) {
                        throw new BadInputException(file + ": this is not sound CSV: " + damage);
                    }
                    List<List<String>> table = squared(file, rows.subList(top, rows.size()));
                    return isCanvas
                            ? new CanvasGradebook(file.toString(), table, delimiter, title)
                            : new MoodleWorksheet(file.toString(), table, title);
                }
            }
        }
        throw new BadInputException(file
                + ": expected Moodle's grading worksheet, headed Identifier and Grade, or Canvas's gradebook, headed Student, ID and Section."
                + " For Moodle in another language, name the grade's column with --column.");
    }

    /** Adds the rows that are not empty, and gives what stopped it, or "". */
    private static String parse(String text, char delimiter, List<List<String>> rows) {
        try (CSVParser parser = CSVParser.parse(
                text, CSVFormat.DEFAULT.builder().setDelimiter(delimiter).get())) {
            parser.stream()
                    .filter(row -> !row.stream().allMatch(String::isBlank))
                    .forEach(row -> rows.add(new ArrayList<>(row.toList())));
            return "";
        } catch (IOException | UncheckedIOException damaged) {
            return String.valueOf(
                    Objects.requireNonNullElse(damaged.getCause(), damaged).getMessage());
        }
    }

    /** Spreadsheets add empty columns and drop empty cells at a row's end, and neither platform takes that. */
    private static List<List<String>> squared(Path file, List<List<String>> rows) {
        int width = rows.get(0).size();
        for (List<String> row : rows) {
            if (!row.stream().skip(width).allMatch(String::isBlank)) {
                throw new BadInputException(
                        file + ": the row that begins '" + row.get(0) + "' has more cells than there are headings.");
            }
        }
        List<Integer> used = IntStream.range(0, width)
                .filter(i -> rows.stream()
                        .anyMatch(row -> i < row.size() && !row.get(i).isBlank()))
                .boxed()
                .toList();
        return rows.stream()
                .<List<String>>map(row -> used.stream()
                        .map(i -> i < row.size() ? row.get(i) : "")
                        .collect(Collectors.toCollection(ArrayList::new)))
                .toList();
    }

    abstract UploadName.Site site();

    abstract int gradeColumn();

    /** The rows that are people, by their indexes. */
    abstract List<Integer> students();

    /** Whose upload this is: one student, a group, or nobody. */
    abstract List<Integer> studentsWho(List<UploadName> readings);

    /** The cells that say who a student is. */
    abstract List<String> identityOf(int row);

    abstract double maximumIn(int row);

    /** Why a student's grade must stay as it is, or "". */
    abstract String lockOn(int row);

    /** Whether a column holds what students type, and is ignored on import. */
    abstract boolean isTypedByStudents(int column);

    boolean takesByteOrderMark() {
        return true;
    }

    void setGrade(int row, BigDecimal grade) {
        rows.get(row).set(gradeColumn(), grade.toPlainString());
    }

    String cell(int row, int column) {
        return column < 0 ? "" : trimmed(rows.get(row).get(column));
    }

    static String trimmed(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    /** The first column with one of these headings, or -1. */
    static int columnOf(List<String> headings, String... titles) {
        return IntStream.range(0, headings.size())
                .filter(i -> Stream.of(titles).anyMatch(trimmed(headings.get(i))::equalsIgnoreCase))
                .findFirst()
                .orElse(-1);
    }

    /** A maximum, with either decimal mark. */
    double number(String cell, String what) {
        String digits = cell.replaceAll("[\\h']", "");
        if (digits.matches("[1-9]\\d{0,2}[.,]\\d{3}")) {
            throw new BadInputException(file + ": " + what + ", '" + cell
                    + "', can be read in two ways. Write it with two decimal places.");
        }
        String plain = digits.replaceAll("[.,](?=.*[.,])", "").replace(',', '.');
        if (!plain.matches("\\d{1,9}(\\.\\d*)?") || Double.parseDouble(plain) == 0) {
            throw new BadInputException(
                    file + ": " + what + " is '" + cell + "', and marks can be scaled only to a number above 0.");
        }
        return Double.parseDouble(plain);
    }

    /** A name as it survives in a file's name. */
    static String lettersOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** In UTF-8, with nothing above the headings. */
    public byte[] bytes() {
        var text = new StringBuilder(takesByteOrderMark() ? "\uFEFF" : "");
        CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
        try (var printer = new CSVPrinter(text, format)) {
            Set<Integer> people = Set.copyOf(students());
            for (int i = 0; i < rows.size(); i++) {
                for (int column = 0; column < rows.get(i).size(); column++) {
                    String cell = rows.get(i).get(column);
                    // A lone dash is Moodle's "never", and a signed number is no formula.
                    boolean isTyped =
                            people.contains(i) && isTypedByStudents(column) && !cell.matches("[-+]?[\\d .,]*");
                    printer.print(isTyped ? Spreadsheet.asText(cell) : cell);
                }
                printer.println();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }
}
