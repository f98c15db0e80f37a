package org.ticscope.sim.debug.experiment;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Listener;

/** Follows one run and takes its measures, of one monster or of all. */
final class Meter implements Listener {
    /** A monster has reached the player when the gap between their boxes is no more than this. */
    private static final int TOUCHING = Fixed.of(24);

    private final World world;
    private final int watched;
    private final int firstTic;
    private final Map<Measure, Integer> values = new HashMap<>(Map.of(Measure.DAMAGE_DEALT, 0, Measure.INFIGHTS, 0));

    /** Whom each monster with a plug-in's brain last attacked. */
    private final Map<Integer, Integer> victims = new HashMap<>();

    /** With 0 for the watched id, it watches every monster. */
    Meter(World world, int watched) {
        this.world = world;
        this.watched = watched;
        firstTic = world.tic;
        // An ambusher that has heard a shot has a target, and is still asleep.
        var groups = new StateGroups(world.tables);
        if (world.level.thinkers.count(
                        mobj -> counts(mobj) && mobj.target != null && groups.of(mobj) != StateGroup.SPAWN)
                > 0) {
            values.put(Measure.TIME_TO_WAKE, 0);
        }
        forEachDriven((id, conduct) -> victims.put(id, conduct.victim()));
        afterTic();
    }

    @Override
    public void on(Event event) {
        if (event.is(Fact.WOKE) && isWatched(event.subject())) {
            values.putIfAbsent(Measure.TIME_TO_WAKE, world.tic + 1 - firstTic);
        } else if (event.is(Fact.DAMAGED) && isPlayer(event.subject()) && isWatched(event.get("source"))) {
            values.merge(Measure.DAMAGE_DEALT, event.get("damage"), Integer::sum);
        } else if (event.is(Fact.TARGET_SET) && Brain.conductIn(world, event.subject()) == null) {
            // A blow changes a driven monster's target field too, but only its brain decides whom it attacks.
            turnedOn(event.subject(), event.get("to"));
        }
    }

    private void turnedOn(int attacker, int victim) {
        if (victim != 0
                && !isPlayer(victim)
                && isMonster(world.level.mobj(attacker))
                && isMonster(world.level.mobj(victim))
                && (watched == 0 || watched == attacker || watched == victim)) {
            values.merge(Measure.INFIGHTS, 1, Integer::sum);
        }
    }

    private void forEachDriven(BiConsumer<Integer, Brain.Conduct> action) {
        for (Brain brain : Brain.allIn(world)) {
            for (Mobj mobj : world.level.thinkers.mobjs()) {
                Brain.Conduct conduct = brain.conductOf(mobj.id);
                if (conduct != null) {
                    action.accept(mobj.id, conduct);
                }
            }
        }
    }

    void afterTic() {
        forEachDriven((id, conduct) -> {
            if (conduct.hasWoken() && isWatched(id)) {
                values.putIfAbsent(Measure.TIME_TO_WAKE, world.tic - firstTic);
            }
            if (!Objects.equals(victims.put(id, conduct.victim()), conduct.victim())) {
                turnedOn(id, conduct.victim());
            }
        });
        if (!values.containsKey(Measure.TIME_TO_REACH) && world.level.thinkers.count(this::touchesPlayer) > 0) {
            values.put(Measure.TIME_TO_REACH, world.tic - firstTic);
        }
    }

    Map<Measure, Integer> finish() {
        values.put(Measure.SURVIVORS, world.level.thinkers.count(mobj -> counts(mobj) && mobj.health > 0));
        return Map.copyOf(values);
    }

    private boolean touchesPlayer(Mobj mobj) {
        Mobj body = world.viewedPlayer().mobj;
        return body != null
                && counts(mobj)
                && mobj.health > 0
                && Math.max(Math.abs(mobj.x - body.x), Math.abs(mobj.y - body.y)) - mobj.radius - body.radius
                        <= TOUCHING;
    }

    private boolean isPlayer(int id) {
        return Arrays.stream(world.players).anyMatch(player -> player.mobj != null && player.mobj.id == id);
    }

    private boolean isWatched(int id) {
        return watched == 0 ? isMonster(world.level.mobj(id)) : id == watched;
    }

    private boolean counts(Mobj mobj) {
        return watched == 0 ? isMonster(mobj) : mobj.id == watched;
    }

    private static boolean isMonster(@Nullable Mobj mobj) {
        return mobj != null && mobj.isMonster();
    }
}
