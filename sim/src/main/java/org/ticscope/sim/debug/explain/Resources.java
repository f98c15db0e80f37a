package org.ticscope.sim.debug.explain;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ticscope.sim.plugin.EventFamily;
import org.ticscope.sim.plugin.Plugins;

/** Reads the wording files, which are lists of entries: a heading, then indented lines. */
final class Resources {
    /** @param keys the topics that share the entry */
    record Entry(List<String> keys, String note, List<String> lines) {}

    private Resources() {}

    /** The debugger's own files of these names, then the one beside each of the plug-ins' enums of topics that has one. */
    static List<Entry> read(String suffix, String... names) {
        Stream<URL> own =
                Stream.of(names).map(name -> Objects.requireNonNull(Resources.class.getResource(name + suffix), name));
        Stream<URL> brought = Plugins.parts(EventFamily.class).stream()
                .flatMap(family -> Stream.ofNullable(
                        family.type().getResource(family.type().getSimpleName() + suffix)));
        List<Entry> entries = new ArrayList<>();
        for (String line : Stream.concat(own, brought)
                .flatMap(file -> linesOf(file).stream())
                .toList()) {
            if (line.startsWith("  ")) {
                entries.get(entries.size() - 1).lines().add(line.substring(2));
            } else {
                String[] heading = line.split(" : ", 2);
                entries.add(
                        new Entry(words(heading[0]), heading.length > 1 ? heading[1].strip() : "", new ArrayList<>()));
            }
        }
        return entries;
    }

    static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+", -1));
    }

    private static List<String> linesOf(URL file) {
        try (var reader = new BufferedReader(new InputStreamReader(file.openStream(), StandardCharsets.UTF_8))) {
            return reader.lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
