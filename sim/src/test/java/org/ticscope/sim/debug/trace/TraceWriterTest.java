package org.ticscope.sim.debug.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

class TraceWriterTest {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final TraceWriter writer = new TraceWriter(bytes);
    private final World world = Scenario.sketch("@.z.z", "z = zombieman").start();

    private List<String> block() throws IOException {
        bytes.reset();
        writer.write(world);
        writer.flush();
        return bytes.toString(StandardCharsets.US_ASCII).lines().toList();
    }

    @Test
    void theFirstBlockHoldsEveryField() throws IOException {
        List<String> block = block();
        assertThat(block.stream().map(line -> line.split(" ")[0]).distinct())
                .containsExactly("level", "tic", "mobj", "sector", "player", "blockmap");
        assertThat(block.get(3))
                .matches(
                        "mobj 2 type=MT_POSSESSED state=S_POSS_STND until=\\d+ x=\\S+ y=\\S+ z=0 angle=\\d+ momx=0 momy=0 momz=0 radius=1310720 height=3670016 health=20 flags=4194310 movedir=0 movecount=0 reactiontime=\\d threshold=0 target=0 tracer=0");
    }

    @Test
    void laterBlocksHoldOnlyChanges() throws IOException {
        block();
        Mobj last = world.level.mobj(3);
        last.angle = -1;
        last.momX = Integer.MIN_VALUE;
        last.target = world.level.mobj(2);
        world.mobjs.remove(last.target);
        world.level.sectors[0].light = 100;
        world.level.grid.width = 0;
        assertThat(block())
                .containsExactly(
                        "tic 0 rng=" + world.randomIndex,
                        "mobj 3 angle=4294967295 momx=-2147483648 target=2",
                        "gone 2",
                        "sector 0 light=100",
                        "blockmap width=0");
        assertThat(block()).hasSize(1);
    }

    @Test
    void numbersOfEveryLengthAreWrittenAsJavaWritesThem() throws IOException {
        var buffer = new TraceBuffer(bytes);
        var expected = new StringBuilder();
        for (long power = 1; power < 1L << 32; power *= 10) {
            for (long number : new long[] {power - 1, power, -power - 1, 4 * power + 5}) {
                buffer.add(number);
                buffer.endLine();
                expected.append(number).append('\n');
            }
        }
        buffer.flush();
        assertThat(bytes.toString(StandardCharsets.US_ASCII)).isEqualTo(expected.toString());
    }
}
