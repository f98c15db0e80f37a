package org.ticscope.lessons.format;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.sim.text.TextPlace;

/** An entry of the glossary. Its first name heads it. */
public record Term(List<String> names, String meaning) {
    public String title() {
        return names.get(0);
    }

    /** Reads "name, other name: meaning". */
    static Term read(TextPlace origin, String line) {
        int colon = line.indexOf(':');
        List<String> names = colon < 0
                ? List.of()
                : Arrays.stream(line.substring(0, colon).split(",", -1))
                        .map(String::strip)
                        .toList();
        if (names.isEmpty() || names.contains("") || line.substring(colon + 1).isBlank()) {
            throw origin.mistake("write a term as 'name, other name: what it means'");
        }
        return new Term(names, line.substring(colon + 1).strip());
    }

    static List<Term> readAll(TextPlace first, List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank() && !lines.get(i).startsWith("#"))
                .mapToObj(i -> read(first.plus(i), lines.get(i)))
                .toList();
    }
}
