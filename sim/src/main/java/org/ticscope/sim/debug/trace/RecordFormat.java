package org.ticscope.sim.debug.trace;

import java.io.IOException;
import java.util.List;

/** One kind of line in a trace, which holds only the fields that have changed. */
final class RecordFormat {
    /** The number of a record that has none, such as the blockmap's. */
    static final int UNNUMBERED = -1;

    private final byte[] heading;
    private final byte[][] labels;
    private final boolean[] unsigned;
    /** For each field, the names of its values; none when it is a number. */
    private final byte[][][] names;

    private final List<String> fields;

    RecordFormat(String heading, String fieldNames) {
        this.heading = TraceBuffer.ascii(heading);
        fields = List.of(fieldNames.split(" ", -1));
        labels = new byte[fields.size()][];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = TraceBuffer.ascii(" " + fields.get(i) + "=");
        }
        unsigned = new boolean[labels.length];
        names = new byte[labels.length][0][];
    }

    RecordFormat unsigned(String field) {
        unsigned[fields.indexOf(field)] = true;
        return this;
    }

    RecordFormat named(String field, byte[][] valueNames) {
        names[fields.indexOf(field)] = valueNames;
        return this;
    }

    int width() {
        return labels.length;
    }

    /** Prints the row of {@code now} that starts at {@code at}, against that of {@code before}; in full if {@code beforeAt} is negative. */
    void print(TraceBuffer out, int number, int[] now, int at, int[] before, int beforeAt) throws IOException {
        boolean begun = false;
        for (int field = 0; field < labels.length; field++) {
            int value = now[at + field];
            if (beforeAt >= 0 && value == before[beforeAt + field]) {
                continue;
            }
            if (!begun) {
                begun = true;
                out.add(heading);
                if (number != UNNUMBERED) {
                    out.add(number);
                }
            }
            out.add(labels[field]);
            if (names[field].length > 0) {
                out.add(names[field][value]);
            } else {
                out.add(unsigned[field] ? Integer.toUnsignedLong(value) : value);
            }
        }
        if (begun) {
            out.endLine();
        }
    }
}
