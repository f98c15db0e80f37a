package org.ticscope.sim.wad;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;

class DemoFormatTest {
    private static final String HEADER = "109 3 1 4 0 0 0 0 0 1 0 0 0 ";

    private final List<Notice> notices = new ArrayList<>();

    private Demo read(String numbers) {
        var bytes = new ByteArrayOutputStream();
        Arrays.stream(numbers.split(" ")).mapToInt(Integer::parseInt).forEach(bytes::write);
        return DemoFormat.read("run.lmp", bytes.toByteArray(), notices::add);
    }

    @Test
    void theMarkerEndsADemoOnlyAtTheStartOfACommand() {
        Demo demo = read(HEADER + "206 128 128 129 128 1 2 3 4 5");
        assertThat(demo.ticCount()).isEqualTo(1);
        assertThat(demo.commands(0)).containsExactly(new TicCommand(-50, -128, -32768, 0x81));
        assertThat(demo.commands(1)).containsExactly(TicCommand.IDLE);
        assertThat(notices).isEmpty();
    }

    @Test
    void aCutOffDemoPlaysItsWholeTics() {
        assertThat(read(HEADER + "1 0 0 0 2 0").ticCount()).isEqualTo(1);
        assertThat(notices).singleElement().extracting(Notice::text).asString().contains("no end marker");
    }

    @Test
    void flagsAreTrueWhenNotZeroAndAbsentPlayersTakeNoBytes() {
        Demo demo = read("111 0 2 3 2 9 255 7 2 5 0 1 0 1 0 1 2 0 3 0 0 0 0 9 9 9 9 9 128");
        assertThat(demo.options()).isEqualTo(new GameOptions(0, 2, 3, 2, true, true, true, 0b101, 2, false, false));
        assertThat(demo.ticCount()).isEqualTo(1);
        assertThat(demo.commands(0))
                .containsExactly(new TicCommand(1, 0, 0x201, 0), TicCommand.IDLE, new TicCommand(3, 0, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "2 1 4 1 0 0 0,Doom 1.2",
        "105 3 1 1,Doom 1.5",
        "202 29 66,Boom",
        "203 29 77,MBF",
        "214 29 77,PrBoom+",
        "221 29,MBF21",
        "70 79 82 77 0 0 0 9 90 68 69 77,ZDoom",
        "80 87 65 68,PWAD",
        "109 9 1 1,skill 9",
        "109 3 1 1,no player"
    })
    void otherFormatsAreRefusedByName(String start, String words) {
        assertThatThrownBy(() -> read(start + " 0".repeat(13)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("run.lmp", words);
    }

    @ParameterizedTest
    @ValueSource(ints = {109, 111})
    void whatIsWrittenReadsBack(int version) {
        var random = new Random(version);
        Supplier<TicCommand> any = () -> new TicCommand(
                random.nextInt(255) - 127,
                (byte) random.nextInt(),
                (short) (random.nextInt() << (version == 109 ? 8 : 0)),
                random.nextInt(256));
        List<TicCommand[]> tics = Stream.generate(() -> new TicCommand[] {any.get(), any.get()})
                .limit(300)
                .toList();
        var options = new GameOptions(4, 1, 7, 1, true, false, true, 0b11, 1, false, false);
        byte[] bytes = DemoFormat.write(Demo.of(options, tics));
        Demo back = DemoFormat.read("run.lmp", bytes, notices::add);
        assertThat((int) bytes[0]).isEqualTo(version);
        assertThat(back.options()).isEqualTo(options);
        assertThat(IntStream.range(0, back.ticCount()).mapToObj(back::commands)).containsExactlyElementsOf(tics);
    }

    @ParameterizedTest
    @ValueSource(ints = {106, 107, 108})
    void theDemosOfDoom1666To18AreReadAsThoseOf19(int version) {
        byte[] bytes = DemoFormat.write(Demo.of(
                GameOptions.singlePlayer(2, 1, 1),
                List.<TicCommand[]>of(new TicCommand[] {new TicCommand(25, 0, 0, 0)})));
        byte[] older = bytes.clone();
        older[0] = (byte) version;
        assertThat(DemoFormat.write(DemoFormat.read("old.lmp", older, notice -> {})))
                .isEqualTo(bytes);
    }
}
