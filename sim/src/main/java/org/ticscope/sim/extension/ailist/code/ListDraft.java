package org.ticscope.sim.extension.ailist.code;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.ticscope.sim.input.BadInputException;

/** A list being assembled. Named labels get their numbers at its end, when the numbers in use are known. */
final class ListDraft {
    private static final int LABELS = 256;

    final int id;
    final int firstLine;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<Integer, Integer> lineAtOffset = new HashMap<>();
    private final Map<String, List<Integer>> namedLabelOffsets = new LinkedHashMap<>();
    private final Set<Integer> labelNumbers = new HashSet<>();

    ListDraft(int id, int firstLine) {
        this.id = id;
        this.firstLine = firstLine;
    }

    void startLine(int line) {
        lineAtOffset.put(bytes.size(), line);
    }

    void command(ListCommand command) {
        number(command.id(), 2);
    }

    void number(int value, int count) {
        for (int i = count - 1; i >= 0; i--) {
            bytes.write(value >> (8 * i));
        }
    }

    void string(byte[] text) {
        for (byte next : text) {
            if (next == 0) {
                throw new BadInputException("a string cannot hold a zero byte, since one ends it");
            }
        }
        bytes.writeBytes(text);
        bytes.write(0);
    }

    void label(int number) {
        labelNumbers.add(number);
        bytes.write(number);
    }

    void label(String name) {
        namedLabelOffsets
                .computeIfAbsent(name.toLowerCase(Locale.ROOT), unused -> new ArrayList<>())
                .add(bytes.size());
        bytes.write(0);
    }

    AiList finish() {
        byte[] code = bytes.toByteArray();
        Map<Integer, String> names = new HashMap<>();
        Iterator<Integer> free = IntStream.rangeClosed(1, LABELS)
                .map(n -> n % LABELS)
                .filter(n -> !labelNumbers.contains(n))
                .iterator();
        namedLabelOffsets.forEach((name, offsets) -> {
            if (!free.hasNext()) {
                throw new BadInputException("the list has more than " + LABELS + " different labels");
            }
            int number = free.next();
            names.put(number, name);
            offsets.forEach(offset -> code[offset] = (byte) number);
        });
        return new AiList(id, code, lineAtOffset, names);
    }
}
