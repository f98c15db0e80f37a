package org.ticscope.sim.info.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.AmmoInfo;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.info.WeaponInfo;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;

class PatchWriterTest {
    @Property(tries = 100, seed = "19")
    void aWrittenPatchReadsBackAsTheSameTables(@ForAll long seed) {
        var random = new Random(seed);
        Tables base = scrambled(Tables.STOCK, random);
        Tables changed = scrambled(base, random);
        List<Notice> notices = new ArrayList<>();
        Tables back = PatchReader.applyFile(
                        base,
                        "out.deh",
                        PatchWriter.write(base, changed).getBytes(StandardCharsets.US_ASCII),
                        notices::add)
                .tables();
        assertThat(rows(back)).isEqualTo(rows(changed));
        assertThat(notices).isEmpty();
    }

    @Test
    void writesOnlyWhatChangedUnderDehackedsNumbers() {
        Tables changed = Tables.STOCK
                .with(Tables.STOCK.info(MobjType.TROOP).with(MobjField.SPEED, 12))
                .with(Tables.STOCK.state(218).withAction(Action.POS_ATTACK));
        assertThat(PatchWriter.write(Tables.STOCK, changed)).isEqualTo("""
                Patch File for DeHackEd v3.0
                Doom version = 19
                Patch format = 6

                Thing 12 (Imp)
                Speed = 12

                Pointer 105 (Frame 218)
                Codep Frame = 185
                """);
    }

    @Test
    void anActionOnAFrameWithNoPointerIsRefused() {
        Tables changed = Tables.STOCK.with(Tables.STOCK.state(StateId.PLAY).withAction(Action.CHASE));
        assertThatThrownBy(() -> PatchWriter.write(Tables.STOCK, changed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Frame 149 (S_PLAY)", "no pointer", "A_Chase");
    }

    /** Every row, read without the code under test. */
    private static List<Object> rows(Tables tables) {
        return List.of(
                IntStream.range(0, tables.stateCount()).mapToObj(tables::state).toList(),
                MobjType.ALL.stream().map(tables::info).toList(),
                Weapon.ALL.stream().map(tables::weapon).toList(),
                Ammo.ALL.stream().map(tables::ammo).toList(),
                Arrays.stream(Misc.values()).map(tables::misc).toList());
    }

    private static Tables scrambled(Tables start, Random random) {
        Tables tables = start;
        int states = tables.stateCount();
        for (int left = random.nextInt(12); left > 0; left--) {
            MobjField field = any(MobjField.ALL, random);
            tables = tables.with(tables.info(any(MobjType.ALL, random))
                    .with(
                            field,
                            field.isState()
                                    ? random.nextInt(states)
                                    : field.isSound() ? random.nextInt(Sound.ALL.size()) : random.nextInt()));
            State old = Tables.STOCK.state(random.nextInt(states));
            tables = tables.with(new State(
                    old.number(),
                    old.name(),
                    random.nextInt(Tables.SPRITES.size()),
                    random.nextInt(29),
                    random.nextBoolean(),
                    random.nextInt(40) - 1,
                    old.action() == Action.NONE ? Action.NONE : any(Action.ALL, random),
                    random.nextInt(states),
                    random.nextInt(),
                    random.nextInt()));
            int[] frames = random.ints(5, 0, states).toArray();
            tables = tables.with(
                    any(Weapon.ALL, random),
                    new WeaponInfo(
                            any(List.of(0, 1, 2, 3, Ammo.NONE), random),
                            frames[0],
                            frames[1],
                            frames[2],
                            frames[3],
                            frames[4]));
            tables = tables.with(any(Ammo.ALL, random), new AmmoInfo(random.nextInt(), random.nextInt()));
            Misc setting = any(List.of(Misc.values()), random);
            tables = tables.with(setting, setting == Misc.MONSTERS_INFIGHT ? Misc.INFIGHT_ON : random.nextInt());
        }
        return tables;
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
