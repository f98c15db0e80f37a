package org.ticscope.sim.debug.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** Says how one tic's lines of two traces differ. */
final class TraceWords {
    private static final Set<String> LENGTHS =
            Set.of("x", "y", "z", "momx", "momy", "momz", "radius", "height", "floor", "ceiling", "grid x", "grid y");
    private static final int MOST_FIELDS = 4;

    private TraceWords() {}

    static String describe(String one, String other, World world) {
        return firstOther(one, other)
                .map(name -> describe(
                        name, recordsIn(one).get(name), recordsIn(other).get(name), world))
                .orElse("");
    }

    /** The mobj or sector that {@link #describe} speaks of. */
    static Optional<Subject> subjectOf(String one, String other) {
        return firstOther(one, other)
                .filter(name -> name.matches("(mobj|sector) .*"))
                .map(Subject::parse);
    }

    /** The random index comes last, since it follows from almost anything. */
    private static Optional<String> firstOther(String one, String other) {
        Map<String, Map<String, String>> here = recordsIn(one);
        Map<String, Map<String, String>> there = recordsIn(other);
        return Stream.concat(here.keySet().stream(), there.keySet().stream())
                .filter(name -> !Objects.equals(here.get(name), there.get(name)))
                .min(Comparator.comparing(name -> name.startsWith("tic ")));
    }

    private static String describe(
            String name, @Nullable Map<String, String> one, @Nullable Map<String, String> other, World world) {
        String[] words = name.split(" ", -1);
        String side = one == null ? "B" : "A";
        String title = switch (words[0]) {
            case "level" -> "Only " + side + " loads " + words[1];
            case "gone" -> "Only " + side + " removes mobj " + words[1];
            case "mobj" -> Subject.parse(name).title(world);
            default -> English.capital(name);
        };
        Map<String, String> here = Objects.requireNonNullElse(one, Map.of());
        Map<String, String> there = Objects.requireNonNullElse(other, Map.of());
        String fields = Stream.concat(here.keySet().stream(), there.keySet().stream())
                .distinct()
                .map(field -> Mismatch.values(field, valueOf(field, here), valueOf(field, there)))
                .filter(text -> !text.isEmpty())
                .limit(MOST_FIELDS)
                .collect(Collectors.joining("; "));
        return English.joined(": ", title, fields) + ".";
    }

    private static String valueOf(String field, Map<String, String> fields) {
        String value = fields.get(field);
        if (value == null) {
            return "unchanged";
        }
        if (field.equals("angle")) {
            return Figures.decimal(Angle.toDegrees(Integer.parseUnsignedInt(value)), 7) + "°";
        }
        return LENGTHS.contains(field) ? Figures.decimal(Fixed.toDouble(Integer.parseInt(value)), 5) : value;
    }

    private static Map<String, Map<String, String>> recordsIn(String block) {
        Map<String, Map<String, String>> records = new LinkedHashMap<>();
        block.lines().forEach(line -> {
            Map<String, String> fields = new LinkedHashMap<>();
            List<String> heading = new ArrayList<>();
            for (String word : line.split(" ", -1)) {
                int equals = word.indexOf('=');
                if (equals < 0) {
                    heading.add(word);
                } else {
                    fields.put(
                            line.startsWith("blockmap")
                                    ? "grid " + word.substring(0, equals)
                                    : word.substring(0, equals),
                            word.substring(equals + 1));
                }
            }
            records.put(String.join(" ", heading), fields);
        });
        return records;
    }
}
