package org.ticscope.sim.math;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads one of the bundled tables of whole numbers. */
final class NumberTable {
    private NumberTable() {}

    static int[] read(String name, int count) {
        try (InputStream in = Objects.requireNonNull(NumberTable.class.getResourceAsStream(name), name)) {
            var numbers = new java.util.StringTokenizer(new String(in.readAllBytes(), StandardCharsets.US_ASCII));
            int[] table = new int[count];
            for (int i = 0; i < count; i++) {
                table[i] = Integer.parseInt(numbers.nextToken());
            }
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
