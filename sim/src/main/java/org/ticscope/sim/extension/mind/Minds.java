package org.ticscope.sim.extension.mind;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.mind.Point;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.extension.body.Body;
import org.ticscope.sim.extension.path.MapGraphs;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.probe.Probe;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.text.Token;

/** The minds of a world and the monsters that have them. Such a monster no longer looks or chases by itself. */
public final class Minds implements Brain {
    /** What minds keep in common on this level, such as a squad's blackboard. */
    public Slots shared = new Slots();

    public final MapGraphs atlas;

    MindLog log = MindLog.EMPTY;

    private Map<String, Design> designs = Map.of();
    private final Map<String, Runner> runners = new HashMap<>();
    private final NavigableMap<Integer, Seat> seats = new TreeMap<>();

    // Who is given which mind. These outlast a mobj, so that one which respawns or is spawned later has it too.
    private Map<MobjType, String> byKind = Map.of();
    private Map<Integer, String> byThing = Map.of();
    private String mapName;

    private Minds(MapGraphs atlas, String mapName) {
        this.atlas = atlas;
        this.mapName = mapName;
    }

    /** The world's minds, installed if need be. To look without installing, use {@link #in}. */
    public static Minds of(World world) {
        return world.extensions.obtain(Minds.class, () -> new Minds(new MapGraphs(), world.level.map.name));
    }

    /** The world's minds, or an empty set that is not part of it. */
    public static Minds in(World world) {
        Minds minds = world.extensions.find(Minds.class);
        return minds != null ? minds : new Minds(new MapGraphs(), world.level.map.name);
    }

    @Override
    public Extension copy() {
        var copy = new Minds(atlas.copy(), mapName);
        copy.shared = shared.copy();
        copy.log = log;
        copy.designs = designs;
        runners.forEach((name, runner) -> copy.runners.put(name, runner.copy()));
        copy.seats.putAll(seats);
        copy.seats.replaceAll((id, seat) -> seat.copy());
        copy.byKind = byKind;
        copy.byThing = byThing;
        return copy;
    }

    /** Adds a mind, or replaces the one of the same name, whose monsters then start it afresh. */
    public void define(Design design) {
        designs = with(designs, design.source().name(), design);
        runners.put(design.source().name(), design.start());
    }

    public void give(World world, Mobj mobj, String mind) {
        requireMind(mind);
        if (!mobj.isMonster()) {
            throw new BadInputException(Subject.nameOf(mobj, world) + " is not a monster, so it cannot have a mind");
        }
        takeFromOthers(world, mobj);
        unseat(mobj.id);
        seats.put(mobj.id, new Seat(mind));
        if (mobj.thingNumber >= 0) {
            byThing = with(byThing, mobj.thingNumber, mind);
        }
    }

    /** To every monster of a kind, now and later. */
    public void giveToKind(World world, MobjType kind, String mind) {
        requireMind(mind);
        byKind = with(byKind, kind, mind);
        world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.type == kind)
                .forEach(mobj -> give(world, mobj, mind));
    }

    /** Hands every monster of a kind back to Doom's AI, now and later. */
    void releaseKind(World world, MobjType kind) {
        world.level.thinkers.mobjs().stream().filter(mobj -> mobj.type == kind).forEach(this::release);
        Map<MobjType, String> others = new LinkedHashMap<>(byKind);
        others.remove(kind);
        byKind = Collections.unmodifiableMap(others);
    }

    @Override
    public void release(Mobj mobj) {
        unseat(mobj.id);
        if (mobj.thingNumber >= 0 && (byThing.containsKey(mobj.thingNumber) || byKind.containsKey(mobj.type))) {
            byThing = with(byThing, mobj.thingNumber, "");
        }
    }

    private void unseat(int mobj) {
        Seat seat = seats.remove(mobj);
        if (seat != null) {
            runner(seat.mind).forget(mobj);
        }
    }

    private void requireMind(String name) {
        if (!designs.containsKey(name)) {
            throw new BadInputException(
                    "there is no mind called " + Token.quoted(name) + Spelling.hint(name, designs.keySet()));
        }
    }

    private static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
        Map<K, V> changed = new LinkedHashMap<>(map);
        changed.put(key, value);
        return Collections.unmodifiableMap(changed);
    }

    /** By name, in the order of their adding. */
    public Map<String, Design> designs() {
        return designs;
    }

    public Runner runner(String mind) {
        return Objects.requireNonNull(runners.get(mind), mind);
    }

    /** By mobj id. */
    public NavigableMap<Integer, Seat> seats() {
        return Collections.unmodifiableNavigableMap(seats);
    }

    public @Nullable Seat seatOf(int mobj) {
        return seats.get(mobj);
    }

    public MindLog log() {
        return log;
    }

    Body bodyOf(World world, Mobj mobj, Seat seat) {
        return new Body(world, atlas, seat.motor, mobj);
    }

    @Override
    public @Nullable Conduct conductOf(int mobj) {
        Seat seat = seats.get(mobj);
        if (seat == null) {
            return null;
        }
        String doing = runner(seat.mind).doing(mobj);
        return new Conduct(
                doing.isEmpty() ? seat.motor.activity().words() : doing, seat.motor.woken, seat.motor.victim());
    }

    @Override
    public String reason() {
        return seats.isEmpty()
                ? ""
                : seats.size() == 1 ? "1 monster has a mind" : seats.size() + " monsters have minds";
    }

    @Override
    public void levelStarting(World world) {
        atlas.forgetDeadEnds();
        List.copyOf(seats.keySet()).forEach(this::unseat);
        shared = new Slots();
        if (!mapName.equals(world.level.map.name)) {
            byThing = Map.of();
        }
        mapName = world.level.map.name;
    }

    @Override
    public void spawned(World world, Mobj mobj) {
        String mind = byKind.get(mobj.type);
        if (mind != null) {
            seats.put(mobj.id, new Seat(mind));
        }
    }

    @Override
    public void beforeThinkers(World world) {
        List<Integer> gone = seats.keySet().stream()
                .filter(id -> Optional.ofNullable(world.level.mobj(id))
                        .map(mobj -> mobj.removed)
                        .orElse(true))
                .toList();
        gone.forEach(this::unseat);
    }

    /** A mobj's thing is known only once it has been spawned, so one that has just come from a thing is seated here. */
    private @Nullable Seat seated(Mobj mobj) {
        Seat seat = seats.get(mobj.id);
        String mind = mobj.thingNumber < 0 ? null : byThing.get(mobj.thingNumber);
        if (mind == null || (seat != null && seat.mind.equals(mind))) {
            return seat;
        }
        unseat(mobj.id);
        return mind.isEmpty() || !mobj.isMonster() ? null : seats.computeIfAbsent(mobj.id, id -> new Seat(mind));
    }

    @Override
    public boolean think(World world, Mobj mobj) {
        Seat seat = seated(mobj);
        if (seat == null) {
            return false;
        }
        var agent = new Agent(world, this, mobj, seat);
        seat.turnStart = Spot.of(mobj);
        seat.jottings = List.of();
        if (mobj.health > 0) {
            think(agent);
        } else {
            runner(seat.mind).forget(mobj.id);
        }
        seat.noisy = Set.of();
        seat.wasHurt = false;
        agent.body.tick();
        return false;
    }

    // Rule MindTopic.THINK: A mind's turn
    private void think(Agent agent) {
        Probe probe = agent.world.probe;
        if (probe.isRecording()) {
            probe.detail(Detail.of(agent.seat.mind));
        }
        probe.enter(MindTopic.THINK, agent.mobj.id);
        try {
            // > do as its own logic says @ EXTENSION
            runner(agent.seat.mind).think(agent);
        } catch (BadInputException fault) {
            throw fault instanceof HaltException ? fault : agent.halt(String.valueOf(fault.getMessage()));
        }
        agent.endAllScopes();
        probe.leave(MindTopic.THINK);
    }

    @Override
    public void afterTurn(World world, Mobj mobj) {
        Seat seat = seats.get(mobj.id);
        if (seat != null) {
            Point moved = Spot.of(mobj).point().minus(seat.turnStart.point());
            seat.acceleration = moved.distanceTo(seat.velocity);
            seat.walked += moved.length();
            seat.velocity = moved;
        }
    }

    @Override
    public boolean act(World world, Mobj mobj, Action action) {
        Seat seat = seats.get(mobj.id);
        return seat != null && bodyOf(world, mobj, seat).actInsteadOf(action);
    }

    @Override
    public void noiseMade(World world, Mobj maker) {
        seats.forEach((id, seat) -> {
            Mobj listener = world.level.mobj(id);
            if (listener != null && listener.health > 0 && world.hearing.latestReached(listener.sector)) {
                seat.noisy =
                        Stream.concat(seat.noisy.stream(), Stream.of(maker.id)).collect(Collectors.toSet());
                seat.heard = new Seat.Sensed(Spot.of(maker).point(), world.level.time);
            }
        });
    }

    @Override
    public boolean allowsDamage(World world, Mobj victim, @Nullable Mobj inflictor, @Nullable Mobj source, int damage) {
        Seat seat = seats.get(victim.id);
        if (seat != null) {
            seat.wasHurt = true;
            seat.attacker = source == null ? seat.attacker : source.id;
            seat.motor.woken = true;
        }
        return true;
    }
}
