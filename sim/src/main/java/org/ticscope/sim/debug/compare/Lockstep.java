package org.ticscope.sim.debug.compare;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.compare.Parting.Way;
import org.ticscope.sim.debug.history.PlayerPath;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** Plays two runs a tic at a time, until the player's paths separate or there is nothing more to learn. */
final class Lockstep {
    private static final int PATH_BEFORE = 2 * World.TICS_PER_SECOND;
    private static final int PATH_AFTER = 5 * World.TICS_PER_SECOND;

    /** Each look for a decision is a replay, so digests that keep differing for no reason found must not go on causing them. */
    private static final int MOST_VAIN_LOOKS = 100;

    private final ComparedRun one;
    private final ComparedRun other;
    private final PartingReader reader;
    private final List<Parting> partings = new ArrayList<>();
    private final Set<Way> found = EnumSet.noneOf(Way.class);
    private Optional<Mismatch> firstOtherCommand = Optional.empty();
    private boolean pushedApart;
    private int vainLooks;
    private int tic;

    Lockstep(ComparedRun one, ComparedRun other) {
        this.one = one;
        this.other = other;
        reader = new PartingReader(one, other);
    }

    RunComparison play(Progress progress) {
        int lastTic = Math.max(one.lastTic, other.lastTic);
        boolean more = true;
        while (more && tic < lastTic) {
            if (!progress.keepGoing((double) tic / lastTic)) {
                throw new CancellationException();
            }
            tic++;
            more = playTic();
        }
        List<PlayerPath> paths = found.contains(Way.PATH)
                ? List.of(one.pathAround(PATH_BEFORE, PATH_AFTER), other.pathAround(PATH_BEFORE, PATH_AFTER))
                : List.of();
        return new RunComparison(partings, paths, ending());
    }

    private boolean playTic() {
        boolean onePlayed = one.advance();
        boolean otherPlayed = other.advance();
        boolean wasAlike = partings.isEmpty();
        String here = wasAlike && onePlayed ? one.traceOfTic() : "";
        String there = wasAlike && otherPlayed ? other.traceOfTic() : "";
        if (onePlayed && otherPlayed) {
            compare(here, there);
            return !found.contains(Way.PATH);
        }
        if (!here.equals(there)) {
            partings.add(reader.plain(
                    Set.of(Way.TRACE), tic, List.of(onePlayed ? "Only A goes on." : "Only B goes on."), List.of()));
        }
        // Between levels nothing is traced, so the longer run may yet add nothing.
        return partings.isEmpty() && (onePlayed || otherPlayed);
    }

    private void compare(String here, String there) {
        if (firstOtherCommand.isEmpty()) {
            firstOtherCommand = Mismatches.ofCommands(one.run, other.run, tic);
        }
        Set<Way> ways = EnumSet.noneOf(Way.class);
        List<String> facts = new ArrayList<>();
        boolean samePlace = placeOf(one).equals(placeOf(other));
        if (!here.equals(there)) {
            ways.add(Way.TRACE);
            // Where the levels begin with other things, the same id is no longer the same mobj.
            boolean renumbered = one.hasJustLoaded()
                    && one.world.level.thinkers.lastMobjId() != other.world.level.thinkers.lastMobjId();
            if (samePlace) {
                facts.add(renumbered ? countsOfMobjs() : TraceWords.describe(here, there, one.world));
            }
        }
        Mobj body = one.player().body();
        Mobj twin = other.player().body();
        boolean sameMap = one.world.level.map.name.equals(other.world.level.map.name);
        if (!sameMap || body.x != twin.x || body.y != twin.y || body.z != twin.z) {
            ways.add(Way.PATH);
            if (sameMap) {
                facts.add(Mismatch.values("The player is at", pointOf(body), pointOf(twin)) + ".");
            }
        }
        if (!found.contains(Way.DECISION)
                && (!partings.isEmpty() || !ways.isEmpty())
                && one.digest() != other.digest()) {
            ways.add(Way.DECISION);
        }
        if (!ways.isEmpty()) {
            if (!samePlace) {
                facts.add(0, "A is " + placeOf(one) + ", and B " + placeOf(other) + ".");
            }
            explain(ways, facts, TraceWords.subjectOf(here, there).orElse(null), sameMap);
        }
        pushedApart = body.momX != twin.momX || body.momY != twin.momY;
    }

    private void explain(Set<Way> ways, List<String> facts, @Nullable Subject traced, boolean sameMap) {
        List<Mismatch> commands = Stream.concat(
                        firstOtherCommand.stream(), Mismatches.ofCommands(one.run, other.run, tic).stream())
                .distinct()
                .toList();
        // An exit takes effect in the next tic, and so does a blow that lands after the player's own turn.
        boolean delayed = one.isInLevel() != other.isInLevel() || (ways.contains(Way.PATH) && pushedApart);
        int decidedIn = delayed && !one.hasJustLoaded() && !other.hasJustLoaded() ? tic - 1 : tic;
        Parting parting = sameMap
                ? reader.read(ways, decidedIn, traced, facts, commands)
                : reader.plain(ways, tic, facts, commands);
        if (parting.step() != null || !sameMap || !ways.equals(Set.of(Way.DECISION))) {
            partings.add(parting);
            found.addAll(ways);
        } else {
            vainLooks++;
        }
        if (parting.step() != null || vainLooks == MOST_VAIN_LOOKS) {
            found.add(Way.DECISION);
        }
    }

    private String countsOfMobjs() {
        return Mismatch.values(
                        "Mobjs at the level's start:",
                        one.world.level.thinkers.lastMobjId(),
                        other.world.level.thinkers.lastMobjId())
                + ".";
    }

    private static String placeOf(ComparedRun side) {
        return side.isInLevel() ? "in " + side.world.level.map.name : "between levels";
    }

    private static String pointOf(Mobj body) {
        return IntStream.of(body.x, body.y, body.z)
                .mapToObj(value -> Figures.decimal(Fixed.toDouble(value), 5))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private String ending() {
        if (found.contains(Way.PATH)) {
            return "";
        }
        String alike = partings.isEmpty()
                ? "The traces are equal, for " + English.count(Math.max(one.world.tic, other.world.tic), "tic") + "."
                : "The player takes the same path in both, for "
                        + English.count(Math.min(one.world.tic, other.world.tic), "tic") + ".";
        return English.joined(" ", alike, endOf("A", one, other), endOf("B", other, one));
    }

    private static String endOf(String name, ComparedRun side, ComparedRun rival) {
        if (side.halt != null) {
            return name + " stops: " + side.halt;
        }
        return side.world.tic == side.lastTic && side.lastTic < rival.lastTic
                ? name + " ends after tic " + side.lastTic + ", and the other after tic " + rival.lastTic + "."
                : "";
    }
}
