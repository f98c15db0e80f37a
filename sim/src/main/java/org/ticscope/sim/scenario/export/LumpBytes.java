package org.ticscope.sim.scenario.export;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.ticscope.sim.math.Fixed;

/** A lump being written, in Doom's little-endian fields. */
final class LumpBytes {
    private static final int NAME_LENGTH = 8;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    LumpBytes shorts(int... values) {
        for (int value : values) {
            bytes.write(value);
            bytes.write(value >> 8);
        }
        return this;
    }

    /** Fixed-point values, as whole map units. */
    LumpBytes units(int... values) {
        return shorts(Arrays.stream(values).map(Fixed::whole).toArray());
    }

    LumpBytes integer(int value) {
        return shorts(value, value >> 16);
    }

    LumpBytes name(String name) {
        return raw(Arrays.copyOf(name.getBytes(StandardCharsets.US_ASCII), NAME_LENGTH));
    }

    LumpBytes raw(byte[] more) {
        bytes.writeBytes(more);
        return this;
    }

    int size() {
        return bytes.size();
    }

    byte[] toArray() {
        return bytes.toByteArray();
    }
}
