package org.ticscope.sim.debug.trace;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Gathers a trace's bytes. It makes no strings, since a trace can run to gigabytes. */
final class TraceBuffer {
    /** No record is longer than this. */
    private static final int RECORD_ROOM = 1024;

    private static final byte[] DIGIT_PAIRS = digitPairs();

    private final OutputStream out;
    private final byte[] bytes = new byte[(1 << 16) + RECORD_ROOM];
    private int size;

    TraceBuffer(OutputStream out) {
        this.out = out;
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] digitPairs() {
        byte[] pairs = new byte[200];
        for (int i = 0; i < 100; i++) {
            pairs[2 * i] = (byte) ('0' + i / 10);
            pairs[2 * i + 1] = (byte) ('0' + i % 10);
        }
        return pairs;
    }

    void add(byte[] text) {
        System.arraycopy(text, 0, bytes, size, text.length);
        size += text.length;
    }

    /** Adds a number that fits in 32 bits, signed or unsigned. */
    void add(long number) {
        long rest = number;
        if (rest < 0) {
            bytes[size++] = '-';
            rest = -rest;
        }
        size++;
        for (long power = 10; power <= rest; power *= 10) {
            size++;
        }
        int at = size;
        for (; rest >= 10; rest /= 100) {
            int pair = 2 * (int) (rest % 100);
            bytes[--at] = DIGIT_PAIRS[pair + 1];
            bytes[--at] = DIGIT_PAIRS[pair];
        }
        if (rest > 0 || at == size) {
            bytes[at - 1] = (byte) ('0' + rest);
        }
    }

    void endLine() throws IOException {
        bytes[size++] = '\n';
        if (size > bytes.length - RECORD_ROOM) {
            flush();
        }
    }

    void flush() throws IOException {
        int count = size;
        size = 0;
        out.write(bytes, 0, count);
        out.flush();
    }
}
