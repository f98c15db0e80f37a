package org.ticscope.sim.debug.save;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Builds a CSV file in which text stays text. */
public final class Spreadsheet {
    /** Without the byte-order mark, Excel reads the file in the system's code page. */
    private final StringBuilder csv = new StringBuilder("\uFEFF");

    /** Numbers are written as they are, and null leaves its cell empty. */
    public Spreadsheet row(List<? extends @Nullable Object> cells) {
        csv.append(CSVFormat.RFC4180.format(
                        cells.stream().map(Spreadsheet::cell).toArray()))
                .append("\r\n");
        return this;
    }

    private static String cell(@Nullable Object value) {
        if (value == null || value instanceof Number) {
            return Objects.toString(value, "");
        }
        return asText(value.toString());
    }

    /** With an apostrophe before it, if it would otherwise be a formula. */
    public static String asText(String text) {
        // Spreadsheets run a cell that begins with one of these as a formula, even after blanks and inside quotes.
        boolean risky = text.matches("(?s)[\\s\\p{Z}\\p{C}]*[-=+@\uFF1D\uFF0B\uFF0D\uFF20].*")
                || text.matches("(?s)[\t\r\n].*");
        return risky ? "'" + text : text;
    }

    public byte[] bytes() {
        return csv.toString().getBytes(StandardCharsets.UTF_8);
    }
}
