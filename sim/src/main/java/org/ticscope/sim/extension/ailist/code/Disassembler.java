package org.ticscope.sim.extension.ailist.code;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Problem;
import org.ticscope.sim.text.Token;

/** Turns lists back into source text that assembles to the same bytes. */
public final class Disassembler {
    private Disassembler() {}

    /** Reads lines of {@code ID: hex bytes}, or throws a {@code BadInputException} that names the first bad one. */
    public static List<AiList> readHex(String file, String text) {
        Map<Integer, AiList> lists = new LinkedHashMap<>();
        int line = 1;
        try {
            for (String next : ListTokens.lines(text)) {
                String joined = String.join(" ", ListTokens.of(next));
                if (!joined.isEmpty()) {
                    AiList list = readLine(joined, line);
                    if (lists.put(list.id(), list) != null) {
                        throw new BadInputException("there is already a list " + AiList.nameOf(list.id()));
                    }
                }
                line++;
            }
        } catch (BadInputException e) {
            throw new BadInputException(
                    new Problem(Problem.Severity.ERROR, line, String.valueOf(e.getMessage())).in(file), e);
        }
        return List.copyOf(lists.values());
    }

    private static AiList readLine(String text, int line) {
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw new BadInputException("expected a list's id, a colon and its bytes, such as '0401: 00 03 00 04'");
        }
        var digits = new StringBuilder();
        for (String word : ListTokens.of(text.substring(colon + 1))) {
            String bare = word.replaceFirst("^0[xX]", "");
            if (bare.length() % 2 != 0 || !bare.chars().allMatch(HexFormat::isHexDigit)) {
                throw new BadInputException(Token.quoted(word) + " is not a byte: write two hexadecimal digits");
            }
            digits.append(bare);
        }
        return new AiList(
                AiList.idOf(text.substring(0, colon).strip()),
                HexFormat.of().parseHex(digits),
                Map.of(0, line),
                Map.of());
    }

    public static String source(List<AiList> lists) {
        boolean needsVersion =
                lists.stream().flatMap(list -> list.instructions().stream()).anyMatch(Disassembler::differsInVersion1);
        return (needsVersion ? "version " + Assembler.VERSION + "\n\n" : "")
                + lists.stream().map(Disassembler::source).collect(Collectors.joining("\n"));
    }

    private static boolean differsInVersion1(Instruction instruction) {
        ListCommand command = instruction.command();
        return command != null
                && command.slots().contains(Slot.ENTITY)
                && Codes.aimsAtDirection(instruction.operand(0))
                && Units.isVersion1Direction(instruction.operand(1));
    }

    private static String source(AiList list) {
        var text = new StringBuilder("list 0x" + AiList.nameOf(list.id()) + "\n");
        for (Instruction instruction : list.instructions()) {
            if (instruction.end() == list.length()) {
                text.append("endlist\n");
            } else if (instruction.command() == ListCommand.ENDLIST) {
                text.append("    bytes 0x00 0x04  # an endlist before the end\n");
            } else {
                text.append("    ").append(line(list, instruction)).append('\n');
            }
        }
        return text.toString();
    }

    /** One command as source text, with the list's label names where it has them. */
    public static String line(AiList list, Instruction instruction) {
        ListCommand command = instruction.command();
        if (command == null) {
            return "bytes 0x" + list.hex(instruction.offset(), instruction.end()) + "  # no command: skipped";
        }
        if (command == ListCommand.DPRINT) {
            return "dprint " + ListTokens.quote(instruction.operands());
        }
        List<Slot> slots = command.slots();
        boolean optionalUsed = IntStream.range(0, slots.size())
                .anyMatch(i -> slots.get(i).isOptional() && instruction.operand(i) != 0);
        var text = new StringBuilder(command.word());
        for (int i = 0; i < slots.size(); i++) {
            if (!slots.get(i).isOptional() || optionalUsed) {
                text.append(' ').append(operand(list, slots.get(i), instruction.operand(i)));
            }
        }
        return text.toString();
    }

    private static String operand(AiList list, Slot slot, int value) {
        return switch (slot) {
            case LABEL -> list.labelName(value);
            case LIST -> "0x" + AiList.nameOf(value);
            case MASK -> "0x%08X".formatted(value);
            case MODE -> Codes.nameOf(slot, value).orElse("0x%04X".formatted(value));
            case ENTITY -> Integer.toString(value);
            default -> Codes.nameOf(slot, value).orElse(Integer.toString(value));
        };
    }
}
