package org.ticscope.sim.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.wad.TicCommand;

class WorldTest {
    private static final String BRAWL = "@..z.i..d\n..s..o.c.";

    @Test
    void copiesRunOnTwoThreadsAndAgree() {
        World world = new Arena(BRAWL, "script wait 20, fire 50").play(60).world;
        Supplier<String> playOn = () -> {
            World copy = world.copy();
            IntStream.range(0, 300).forEach(tic -> copy.tick());
            return Fingerprint.of(copy);
        };
        String before = Fingerprint.of(world);
        var other = CompletableFuture.supplyAsync(playOn);
        assertThat(playOn.get()).isEqualTo(other.join()).isNotEqualTo(before);
        assertThat(Fingerprint.of(world)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void listeningChangesNothing(int skill) {
        World heard = new Arena(BRAWL, "skill " + skill, "script wait 20, fire 300").play(300).world;
        World quiet = heard.copy();
        for (int tic = 0; tic < 1500; tic++) {
            heard.tick();
            quiet.tick();
        }
        heard.probe.silence();
        assertThat(Fingerprint.of(quiet)).isEqualTo(Fingerprint.of(heard));
    }

    @Test
    void aWorldAndItsCopyKeepTheirOwnSpecials() {
        World world = new Arena(BRAWL).world;
        World copy = world.copy();
        world.level.setSpecial(0, 11);
        copy.level.setSpecial(1, 52);
        assertThat(List.of(world.level.specialOf(0), world.level.specialOf(1))).containsExactly(11, 0);
        assertThat(List.of(copy.level.specialOf(0), copy.level.specialOf(1))).containsExactly(0, 52);
    }

    @Test
    void aRemovedMobjKeepsItsFieldsForWhoeverPointsAtIt() {
        var arena = new Arena("@#d.z");
        Mobj zombie = arena.mobj("z");
        arena.mobj("d").target = zombie;
        arena.world.mobjs.remove(zombie);
        assertThat(arena.world.level.thinkers).contains(zombie);
        World copy = arena.play(1).world.copy();
        assertThat(copy.level.mobj(zombie.id)).isNull();
        Mobj twin = copy.level.mobj(arena.mobj("d").id).target;
        assertThat(twin).isNotSameAs(zombie);
        assertThat(twin.x).isEqualTo(zombie.x);
    }

    @Test
    void lookingUpByIdKeepsPaceWithBirthsAndRemovals() {
        var arena = new Arena(BRAWL, "script wait 20, fire 200");
        for (int tic = 0; tic < 200; tic++) {
            ThinkerList thinkers = arena.play(1).world.level.thinkers;
            List<Thinker> listed = new ArrayList<>();
            thinkers.forEach(listed::add);
            assertThat(IntStream.rangeClosed(1, thinkers.lastMobjId())
                            .mapToObj(thinkers::find)
                            .filter(Objects::nonNull))
                    .containsExactlyElementsOf(listed);
        }
    }

    @Test
    void everyRoutineThatIsEnteredIsLeft() {
        var open = new ArrayDeque<Topic>();
        var arena = new Arena(BRAWL, "script wait 20, fire 200").play(300);
        for (Event event : arena.events) {
            if (event.kind() == EventKind.ENTER) {
                open.push(event.topic());
            } else if (event.kind() == EventKind.LEAVE) {
                assertThat(open.pop()).isSameAs(event.topic());
            }
        }
        assertThat(open).isEmpty();
        assertThat(arena.about(Fact.KILLED)).isNotEmpty();
    }

    @Test
    void aSilentChaseAllocatesNothing() {
        World world =
                new Arena("@=.d.d\n##..d.", "d = demon awake").play(50).world.copy();
        TicCommand[] idle = {TicCommand.IDLE};
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        IntStream.range(0, 100).forEach(tic -> world.tick(idle));
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int tic = 0; tic < 2000; tic++) {
            world.tick(idle);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2000);
    }

    @Test
    void aCycleOfZeroTicStatesHaltsAndIsNamed() {
        var arena = new Arena("@#i", "patch", "Frame 443", "Duration = 0", "Next frame = 443", "end");
        assertThatThrownBy(() -> arena.play(20))
                .isInstanceOf(HaltException.class)
                .hasMessageContaining("S_TROO_STND2 > S_TROO_STND2");
    }
}
