package org.ticscope.sim.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Operands are passed by position and read by name, so two that change places still compile. */
class OperandsTest {
    /** What a true outcome says of a test's operands. */
    private static final Map<String, String[]> MEANINGS =
            """
            WITHIN_REACH distance < reach
            DRAW_ALLOWS_FIRE draw >= needed
            AXES_SWAPPED_BY_CHANCE draw > above
            VERTICAL_GAP_LARGER vertical > horizontal
            GROWLS draw < below
            FEELS_PAIN draw < painChance
            CLOSE_BEHIND distance <= limit
            WINDOW_STILL_OPEN top > bottom
            WITHIN_VILE_RANGE distance <= range
            PREFERS_TO_PUNCH distance < range
            GAP_TALL_ENOUGH gap >= height
            HEAD_CLEARS headroom >= height
            STEP_LOW_ENOUGH step <= limit
            DROP_SHALLOW_ENOUGH drop <= limit
            REACHED_FLOOR z <= floor
            STILL_FITS gap >= height
            WITHIN_BLAST distance < reach
            OVERKILL health < below
            HAS_AMMO rounds >= needed
            """.lines().map(line -> line.split(" ")).collect(Collectors.toMap(words -> words[0], words -> words));

    /** A fact comes after its change, so an operand with a field's name is that field. */
    private static final Map<String, ToIntFunction<Mobj>> FIELDS = Map.of(
            "x", mobj -> mobj.x,
            "y", mobj -> mobj.y,
            "z", mobj -> mobj.z,
            "momX", mobj -> mobj.momX,
            "momY", mobj -> mobj.momY,
            "momZ", mobj -> mobj.momZ,
            "health", mobj -> mobj.health,
            "height", mobj -> mobj.height,
            "moveCount", mobj -> mobj.moveCount,
            "tics", mobj -> mobj.tics);

    private final Run run = new Run(Scenes.busyFight(), Inputs.NONE);
    private final World world = run.worldAt(0).copy();
    private final Set<String> wrong = new TreeSet<>();
    private int checksum;

    private void play(Listener listener) {
        world.probe.listen(listener);
        while (world.tic < 360) {
            run.tick(world);
        }
    }

    @Test
    void aTestsOperandsBearOutItsOutcome() {
        Set<String> met = new TreeSet<>();
        play(event -> {
            String[] meaning = MEANINGS.get(event.topic().name());
            if (meaning != null) {
                met.add(meaning[0]);
                int order = Integer.compare(event.get(meaning[1]), event.get(meaning[3]));
                if (event.outcome() != meaning[2].contains(order < 0 ? "<" : order > 0 ? ">" : "=")) {
                    wrong.add(String.join(" ", meaning));
                }
            }
        });
        assertThat(wrong).isEmpty();
        assertThat(met).isEqualTo(MEANINGS.keySet());
    }

    @Test
    void aFactsOperandsAreTheMobjsFields() {
        play(event -> event.topic().operands().forEach(operand -> {
            ToIntFunction<Mobj> field = FIELDS.get(operand.name());
            Mobj mobj = field == null || !(event.topic() instanceof Fact) ? null : world.level.mobj(event.subject());
            if (mobj != null && field.applyAsInt(mobj) != event.get(operand.name())) {
                wrong.add(event.topic() + " " + operand.name());
            }
        }));
        assertThat(wrong).isEmpty();
    }

    /** This covers the operands that have no meaning to be checked against. A report that is meant to change changes it. */
    @Test
    void everyOperandKeepsItsValue() {
        play(event -> event.topic()
                .operands()
                .forEach(operand -> checksum +=
                        Objects.hash(event.topic().name(), operand.name()) * (2 * event.get(operand.name()) + 1)));
        assertThat(checksum).isEqualTo(-1_458_843_247);
    }
}
