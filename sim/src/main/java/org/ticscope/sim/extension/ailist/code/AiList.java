package org.ticscope.sim.extension.ailist.code;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.ticscope.sim.input.BadInputException;

/** One list: its id and bytes, and where in the source each byte came from. Immutable. */
public final class AiList {
    /** The most bytes in a list: the game saves an offset in 16 bits. */
    static final int LONGEST = 0xFFFF;
    /** The answer of a search that found no label. */
    public static final int NOT_FOUND = -1;

    private final int id;
    private final byte[] bytes;
    private final List<Instruction> instructions;
    private final int[] indexAtOffset;
    private final NavigableMap<Integer, Integer> lineAtOffset;
    private final Map<Integer, String> labelNames;

    /** Refuses bytes that are not whole commands ending in endlist. */
    AiList(int id, byte[] bytes, Map<Integer, Integer> lineAtOffset, Map<Integer, String> labelNames) {
        if (bytes.length > LONGEST) {
            throw new BadInputException("the list has " + bytes.length + " bytes, and the limit is " + LONGEST);
        }
        this.id = id;
        this.bytes = bytes.clone();
        this.lineAtOffset = new TreeMap<>(lineAtOffset);
        this.labelNames = Map.copyOf(labelNames);
        this.indexAtOffset = new int[bytes.length];
        List<Instruction> decoded = new ArrayList<>();
        for (int offset = 0; offset < bytes.length; ) {
            Instruction instruction = Instruction.decode(bytes, offset);
            Arrays.fill(indexAtOffset, offset, instruction.end(), decoded.size());
            decoded.add(instruction);
            offset = instruction.end();
        }
        if (decoded.isEmpty() || decoded.get(decoded.size() - 1).command() != ListCommand.ENDLIST) {
            throw new BadInputException("the list does not end with endlist (00 04)");
        }
        this.instructions = List.copyOf(decoded);
    }

    /** A list id as it is written: four hexadecimal digits. */
    public static String nameOf(int id) {
        return "%04X".formatted(id);
    }

    /** Reads a list id or a global list's name, or throws a {@code BadInputException}. */
    public static int idOf(String word) {
        return Operands.listId(word);
    }

    public int id() {
        return id;
    }

    public List<Instruction> instructions() {
        return instructions;
    }

    /** The command that covers an offset. */
    public Instruction at(int offset) {
        return instructions.get(indexAtOffset[offset]);
    }

    public int length() {
        return bytes.length;
    }

    /** The source line that made the byte at an offset. */
    public int lineOf(int offset) {
        Map.Entry<Integer, Integer> entry = lineAtOffset.floorEntry(offset);
        return entry == null ? 0 : entry.getValue();
    }

    /** The name that the source gave a label, or else its number. */
    public String labelName(int label) {
        return labelNames.getOrDefault(label, Integer.toString(label));
    }

    /** Where a jump lands: searches command by command as far as endlist, and never wraps round. */
    public int findLabel(Instruction jump) {
        int start = jump.command() == ListCommand.GOTO_FIRST ? 0 : jump.offset();
        for (Instruction here = at(start); here.command() != ListCommand.ENDLIST; here = at(here.end())) {
            if (here.command() == ListCommand.LABEL && here.label() == jump.label()) {
                return here.offset();
            }
        }
        return NOT_FOUND;
    }

    /** The bytes from one offset up to another, such as "00 02 01". */
    public String hex(int from, int to) {
        return HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes, from, to);
    }

    /** The list as {@code ID: hex bytes}. */
    @Override
    public String toString() {
        return nameOf(id) + ": " + hex(0, bytes.length);
    }
}
