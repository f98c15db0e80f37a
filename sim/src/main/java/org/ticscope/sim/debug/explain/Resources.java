package org.ticscope.sim.debug.explain;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the wording and rule files. Both are lists of entries: a heading, then indented lines. */
final class Resources {
    /** @param keys the topics that share the entry */
    record Entry(List<String> keys, String note, List<String> lines) {}

    private Resources() {}

    static List<Entry> read(String suffix, String... names) {
        List<Entry> entries = new ArrayList<>();
        for (String name : names) {
            for (String line : linesOf(name + suffix)) {
                if (line.startsWith("  ")) {
                    entries.get(entries.size() - 1).lines().add(line.substring(2));
                } else {
                    String[] heading = line.split(" : ", 2);
                    entries.add(new Entry(
                            words(heading[0]), heading.length > 1 ? heading[1].strip() : "", new ArrayList<>()));
                }
            }
        }
        return entries;
    }

    static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+", -1));
    }

    private static List<String> linesOf(String file) {
        try (var reader = new BufferedReader(new InputStreamReader(
                Objects.requireNonNull(Resources.class.getResourceAsStream(file), file), StandardCharsets.UTF_8))) {
            return reader.lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
