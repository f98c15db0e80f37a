package org.ticscope.sim.extension.mind;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.extension.mind.program.Trials;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.scenario.ScenePoint;

/** One guard, written in every form, and judged only by what can be seen of it from outside. */
class SameGuardTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "guard-list.ailist",
                "guard-tree.mind",
                "guard-machine.mind",
                "guard-utility.mind",
                "guard-planner.mind",
                "Guard.java",
                "guard.py",
            })
    @interface EveryGuard {}

    private static final Scenario SCENE = Scenarios.builtIn("guard-post");
    private static final int SHOT = 140;
    private static final int FLIGHT = 420;

    @TempDir
    Path folder;

    private final World world = SCENE.start();
    private final Mobj guard = SCENE.mobj(world, "guard");
    private final Mobj player = SCENE.mobj(world, "player");

    private void give(String example) throws IOException {
        Trials.needLanguageOf(example);
        try (InputStream text = Minds.class.getResourceAsStream("examples/" + example)) {
            Files.copy(text, folder.resolve(example));
        }
        BrainFile.giving(world, "guard", folder.resolve(example)).forEach(change -> change.apply(world));
    }

    private Point where() {
        return Spot.of(guard).point();
    }

    private boolean isAt(String name) {
        ScenePoint place = SCENE.cast().place(name).orElseThrow();
        return where().distanceTo(new Point(place.x(), place.y())) < 32;
    }

    private boolean seesPlayer() {
        World copy = world.copy();
        return copy.sight.canSee(copy.level.mobj(guard.id), copy.level.mobj(player.id));
    }

    private boolean hasFired() {
        return world.level.thinkers.count(mobj -> mobj.type == MobjType.TROOPSHOT) > 0;
    }

    private void until(String what, int mostTics, Runnable tic, BooleanSupplier happened) {
        for (int waited = 0; !happened.getAsBoolean(); waited++) {
            assertThat(waited)
                    .as("tics waited until it %s; it is at %s in tic %d", what, where(), world.tic)
                    .isLessThan(mostTics);
            tic.run();
        }
    }

    private void playScript() {
        SCENE.play(world, 1);
    }

    @EveryGuard
    void leftInPeaceItWalksBetweenItsTwoPlaces(String example) throws IOException {
        give(example);

        for (String stop : new String[] {"a", "b", "a"}) {
            until("reaches " + stop, 400, world::tick, () -> isAt(stop));
            assertThat(hasFired()).isFalse();
        }
    }

    @EveryGuard
    void itLooksForAShotAttacksSearchesWaitsAndGoesBack(String example) throws IOException {
        give(example);
        SCENE.play(world, SHOT);
        assertThat(seesPlayer()).isFalse();

        until("finds the player", 230, this::playScript, this::seesPlayer);
        until("attacks", 60, this::playScript, this::hasFired);
        SCENE.play(world, FLIGHT - world.tic);
        until("loses sight of them", 400, this::playScript, () -> !seesPlayer());
        Point lastSeen = Spot.of(player).point();
        BooleanSupplier isThere = () -> where().distanceTo(lastSeen) < 80;
        until("is where it last saw them", 400, this::playScript, isThere);
        Map<Point, Integer> ticsAt = new HashMap<>();
        until(
                "leaves",
                250,
                () -> {
                    playScript();
                    ticsAt.merge(where(), 1, Integer::sum);
                },
                () -> !isThere.getAsBoolean());

        assertThat(Collections.max(ticsAt.values())).as("its wait").isBetween(65, 90);
        assertThat(player.health).isLessThan(200);
        until("is back on patrol", 1200, this::playScript, () -> isAt("b"));
        until("walks on", 400, this::playScript, () -> isAt("a"));
    }

    @EveryGuard
    void badlyHurtItLeavesTheFightForItsRefugeAndStays(String example) throws IOException {
        give(example);
        until("attacks", 450, this::playScript, this::hasFired);

        world.damage.deal(guard, null, player, guard.health * 3 / 4);

        until("is in its refuge", 500, this::playScript, () -> isAt("refuge"));
        SCENE.play(world, 200);
        assertThat(isAt("refuge")).isTrue();
    }
}
