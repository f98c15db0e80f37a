package org.ticscope.sim.debug.field;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.sim.text.English;

/** One of the values that a field can take, with its name. */
public record Choice(int value, String name) {
    /** Choices numbered from 0. */
    public static List<Choice> numbered(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Choice(i, names.get(i)))
                .toList();
    }

    /** Choices for an enum's constants, with ROCKET_LAUNCHER read as "rocket launcher". */
    static List<Choice> of(Enum<?>[] constants) {
        return numbered(Arrays.stream(constants).map(English::words).toList());
    }
}
