package org.ticscope.sim.extension.ailist.code;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;

/**
 * One command as it stands in a list's bytes.
 *
 * @param command null for a byte that starts an id above the game's table, which the game skips
 * @param operands one for each of the command's slots; for dprint, the bytes of its text
 */
public record Instruction(int offset, int length, @Nullable ListCommand command, List<Integer> operands) {
    public int operand(int index) {
        return operands.get(index);
    }

    /** The label that it is, or jumps to. */
    public int label() {
        return operands.get(operands.size() - 1);
    }

    /** The offset of the command after it. */
    public int end() {
        return offset + length;
    }

    /** The text of a dprint. */
    public String text() {
        byte[] bytes = new byte[operands.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = operands.get(i).byteValue();
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Reads the command at an offset. Everything is big-endian. */
    static Instruction decode(byte[] bytes, int offset) {
        int id = read(bytes, offset, 2, offset);
        if (id > ListCommand.LAST_ID) {
            return new Instruction(offset, 1, null, List.of());
        }
        ListCommand command = ListCommand.withId(id);
        if (command == null) {
            throw new BadInputException(
                    "byte %d starts command %04X, which Ticscope does not have".formatted(offset, id));
        }
        List<Integer> operands = new ArrayList<>();
        int at = offset + 2;
        for (Slot slot : command.slots()) {
            if (slot == Slot.STRING) {
                while (read(bytes, at, 1, offset) != 0) {
                    operands.add(read(bytes, at++, 1, offset));
                }
            } else {
                operands.add(read(bytes, at, slot.bytes(), offset));
            }
            at += slot.bytes();
        }
        return new Instruction(offset, at - offset, command, List.copyOf(operands));
    }

    private static int read(byte[] bytes, int at, int count, int commandOffset) {
        if (at + count > bytes.length) {
            throw new BadInputException("the bytes end in the middle of the command at byte " + commandOffset);
        }
        int value = 0;
        for (int i = 0; i < count; i++) {
            value = (value << 8) | Byte.toUnsignedInt(bytes[at + i]);
        }
        return value;
    }
}
