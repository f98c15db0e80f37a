package org.ticscope.sim.debug.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.text.English;

/** Words about an event, in parts, so that a reader can pick out its values and what they name. */
public record Sentence(List<Part> parts) {
    /**
     * A run of words or one value.
     *
     * @param raw the value as Doom stores it, where that differs from how it reads
     * @param subject the mobj, line or sector that it names
     */
    public record Part(
            String text,
            boolean isValue,
            @Nullable String raw,
            @Nullable Subject subject) {
        static Part words(String text) {
            return new Part(text, false, null, null);
        }

        static Part value(String text) {
            return new Part(text, true, null, null);
        }
    }

    public Sentence {
        parts = List.copyOf(parts);
    }

    public static Sentence of(String words) {
        return new Sentence(List.of(Part.words(words)));
    }

    /** With lengths in map units and angles in degrees. */
    public String text() {
        return parts.stream().map(Part::text).collect(Collectors.joining());
    }

    /** With the fixed-point, BAM or id behind each value in brackets after it. */
    public String rawText() {
        return parts.stream()
                .map(part -> part.raw() == null ? part.text() : part.text() + " [" + part.raw() + "]")
                .collect(Collectors.joining());
    }

    Sentence capitalised() {
        List<Part> changed = new ArrayList<>(parts);
        if (!changed.isEmpty()) {
            Part first = changed.get(0);
            changed.set(0, new Part(English.capital(first.text()), first.isValue(), first.raw(), first.subject()));
        }
        return new Sentence(changed);
    }

    @Override
    public String toString() {
        return text();
    }
}
