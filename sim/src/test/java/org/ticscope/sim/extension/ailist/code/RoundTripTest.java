package org.ticscope.sim.extension.ailist.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Problem;

class RoundTripTest {
    private static String randomList(Random random) {
        var bytes = new ByteArrayOutputStream();
        for (int count = random.nextInt(30); count > 0; count--) {
            ListCommand command = ListCommand.values()[random.nextInt(ListCommand.values().length)];
            if (random.nextInt(20) == 0) {
                bytes.write(2 + random.nextInt(254));
            }
            bytes.write(command.id() >> 8);
            bytes.write(command.id());
            for (Slot slot : command.slots()) {
                if (slot == Slot.STRING) {
                    random.ints(random.nextInt(12), 1, 256).forEach(bytes::write);
                }
                for (int i = 0; i < slot.bytes(); i++) {
                    bytes.write(slot == Slot.STRING || random.nextBoolean() ? 0 : random.nextInt(256));
                }
            }
        }
        bytes.writeBytes(new byte[] {0, 4});
        return "%04X: %s"
                .formatted(
                        random.nextInt(0x10000),
                        HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes.toByteArray()));
    }

    @Property(tries = 300, seed = "1")
    void disassemblingAndAssemblingGivesTheSameBytes(@ForAll long seed) {
        String hex = randomList(new Random(seed));
        ListScript again = Assembler.assemble("t", Disassembler.source(Disassembler.readHex("t", hex)));
        assertThat(again.lists().get(0)).hasToString(hex);
        assertThat(ListChecker.check(again)).noneMatch(problem -> problem.severity() == Problem.Severity.ERROR);
    }

    @Property(tries = 300, seed = "2")
    void damagedSourceGivesProblemsAtRealLines(@ForAll long seed) {
        String source = damaged(ListScript.globals().source(), new Random(seed));
        long lines = source.lines().count();
        assertThat(ListChecker.check(Assembler.read(source)))
                .allMatch(problem -> problem.line() >= 1 && problem.line() <= lines);
    }

    @Property(tries = 300, seed = "3")
    void damagedBytesAreReadOrRefused(@ForAll long seed) {
        var random = new Random(seed);
        try {
            List<AiList> lists = Disassembler.readHex("t", damaged(randomList(random), random));
            assertThat(Assembler.assemble("t", Disassembler.source(lists)).lists())
                    .hasToString(lists.toString());
        } catch (BadInputException e) {
            assertThat(e).hasMessageMatching("(?s)t:\\d+: error: .+");
        }
    }

    private static String damaged(String text, Random random) {
        var damaged = new StringBuilder(text);
        String noise = "\"\\#|, \n:0019Ffxs%-\u0000é";
        for (int count = 1 + random.nextInt(6); count > 0; count--) {
            int at = random.nextInt(damaged.length());
            damaged.replace(at, at + random.nextInt(3), String.valueOf(noise.charAt(random.nextInt(noise.length()))));
        }
        return damaged.toString();
    }
}
