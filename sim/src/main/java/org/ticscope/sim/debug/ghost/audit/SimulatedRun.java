package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.HurtMobj;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.TicCommand;

/**
 * A simulated run at one crushing place, on the whole map. Edits do only what a player would: stand beside it, open the
 * doors nearby, work its line, wake the nearest monsters and kill those that come under it. No monster is moved.
 */
final class SimulatedRun {
    static final int SECONDS_FOR_A_CORPSE = 20;
    static final int SECONDS_FOR_A_RAISER = 30;
    private static final int WOKEN_VICTIMS = 6;
    private static final int WOKEN_RAISERS = 2;
    private static final int NEIGHBOURHOOD = Fixed.of(640);

    private static final int WATCHING_TICS = 105;
    private static final List<Integer> STANDING_DISTANCES = List.of(128, 80, 48, 24);
    /** How often the player looks at what is in the doorway, in tics. */
    private static final int GLANCE = 3;

    /** How far a trial got: 0 if no corpse was crushed, 1 if one was, and 2 if it was raised, when there is a replay. */
    record Outcome(
            int stage, String words, int seconds, List<Evidence.Party> parties, Evidence.@Nullable Replay replay) {}

    private final CrushRisk risk;
    private final CrushRanking.Meeting meeting;
    private final RecordedPlay play;
    private final Sector gap;
    private final Raisers raisers;
    private final int highestCorpse;
    private final List<Mobj> killed = new ArrayList<>();
    private final List<Mobj> crushedHere = new ArrayList<>();
    private final Set<Integer> spent = new HashSet<>();
    private @Nullable Mobj ghost;
    private @Nullable Mobj raiser;

    private SimulatedRun(CrushRisk risk, CrushRanking.Meeting meeting) {
        this.risk = risk;
        this.meeting = meeting;
        play = new RecordedPlay(meeting.population().game);
        gap = play.world.level.sectors[risk.sector()];
        raisers = meeting.population().raisers;
        highestCorpse = raisers.highestCorpse();
    }

    /** The player stands beyond the place as the nearest raiser sees it, and then on the other side. */
    static Outcome best(CrushRisk risk, CrushRanking.Meeting meeting, Machinery machinery) {
        Outcome best = new Outcome(-1, "the player found nowhere to stand beside it.", 0, List.of(), null);
        for (int side = 0; side < 2 && best.replay == null; side++) {
            try {
                Outcome outcome = new SimulatedRun(risk, meeting).run(side == 0, machinery);
                best = outcome != null && outcome.stage > best.stage ? outcome : best;
            } catch (HaltException halt) {
                return new Outcome(0, "play stopped: " + halt.getMessage(), 0, List.of(), null);
            }
        }
        return best;
    }

    private @Nullable Outcome run(boolean beyond, Machinery machinery) {
        Stretch from = meeting.raisers().get(0).who().place();
        Comparator<Stretch> nearness = Comparator.comparingDouble(
                spot -> Math.hypot((double) spot.x1() - from.x1(), (double) spot.y1() - from.y1()));
        Optional<Stretch> post = posts().stream().min(beyond ? nearness.reversed() : nearness);
        if (post.isEmpty()) {
            return null;
        }
        play.edit(new SetField(Subject.player(play.world.options.viewedPlayer()), "invulnerable", 1));
        play.edit(new MoveMobj(play.player().id, post.get().x1(), post.get().y1()));
        openTheMap(machinery);
        wake(meeting.victims(), WOKEN_VICTIMS);
        play.world.probe.listenForMarks(this::hear);
        playUntil(() -> pool().isPresent(), SECONDS_FOR_A_CORPSE);
        Optional<Mobj> pool = pool();
        if (pool.isEmpty() && ghost == null) {
            return new Outcome(
                    0,
                    (killed.isEmpty() ? "no monster came under it" : "monsters died under it, but it crushed none")
                            + " in " + SECONDS_FOR_A_CORPSE + " seconds.",
                    0,
                    List.of(),
                    null);
        }
        wake(meeting.raisers(), WOKEN_RAISERS);
        playUntil(() -> false, SECONDS_FOR_A_RAISER);
        if (ghost == null || raiser == null) {
            return new Outcome(
                    1,
                    "it crushed the " + party(pool.orElseThrow()).name() + ", but nothing raised that in "
                            + SECONDS_FOR_A_RAISER + " seconds.",
                    0,
                    List.of(),
                    null);
        }
        int seconds = play.world.tic / World.TICS_PER_SECOND;
        return new Outcome(
                2,
                "it crushed the " + party(ghost).name() + ", and after " + English.count(seconds, "second") + " the "
                        + party(raiser).name() + " raised that as a ghost.",
                seconds,
                List.of(party(ghost), party(raiser)),
                new Evidence.Replay(
                        meeting.population().game,
                        play.inputs(List.of(), Collections.nCopies(WATCHING_TICS, TicCommand.IDLE))));
    }

    private Evidence.Party party(Mobj mobj) {
        return Evidence.Party.of(
                Objects.requireNonNullElse(meeting.population().start.level.mobj(mobj.id), mobj));
    }

    /** For each way into the sector, a place outside where the player fits. */
    private List<Stretch> posts() {
        var ground = new InterceptCounter(play.world, play.player().id);
        LevelMap map = play.world.level.map;
        List<Stretch> posts = new ArrayList<>();
        for (Line line : map.linesOf(risk.sector())) {
            int outward =
                    Angle.of(line.dx, line.dy) + (line.frontSector == risk.sector() ? Angle.DEG_90 : Angle.DEG_270);
            STANDING_DISTANCES.stream()
                    .map(units -> Stretch.at(
                            line.x1 + line.dx / 2 + units * Angle.cos(outward),
                            line.y1 + line.dy / 2 + units * Angle.sin(outward)))
                    .filter(spot -> line.backSector != Line.NONE
                            && map.sectorAt(spot.x1(), spot.y1()) != risk.sector()
                            && ground.canStandAt(spot.x1(), spot.y1()))
                    .findFirst()
                    .ifPresent(posts::add);
        }
        return posts;
    }

    /** Sets off the lines that open a way for good, as a player has by the end of a level, near the place or a raiser. */
    private void openTheMap(Machinery machinery) {
        List<Stretch> centres = Stream.concat(
                        Stream.of(risk.place()),
                        meeting.raisers().stream()
                                .limit(WOKEN_RAISERS)
                                .map(comer -> comer.who().place()))
                .toList();
        for (List<Integer> deed : machinery.deeds) {
            Line line = machinery.map.lines[deed.get(0)];
            List<Integer> moved = machinery.movedBy(deed);
            if (Objects.requireNonNull(LineSpecial.of(line.initialSpecial)).opensForGood()
                    && !moved.contains(risk.sector())
                    && !machinery.isStray(deed)
                    && moved.stream()
                            .flatMap(sector -> Arrays.stream(machinery.map.linesOf(sector)))
                            .anyMatch(edge -> centres.stream()
                                    .anyMatch(centre -> edge.touches(centre.x1(), centre.y1(), NEIGHBOURHOOD)))) {
                play.setOff(line.number);
            }
        }
        if (risk.opener() != Line.NONE) {
            setOff(risk.opener());
        }
    }

    private void wake(List<CrushRanking.Comer> comers, int most) {
        Set<Integer> things =
                comers.stream().limit(most).map(comer -> comer.who().thing()).collect(Collectors.toSet());
        for (Mobj mobj : play.world.level.thinkers.mobjs()) {
            if (things.contains(mobj.thingNumber)
                    && mobj.health > 0
                    && mobj.target == null
                    && mobj.info.seeState() != StateId.NULL) {
                play.set(mobj, "target", play.player().id);
                play.set(mobj, "state", mobj.info.seeState());
            }
        }
    }

    private void hear(Event event) {
        if (event.is(Fact.RAISED) && ghost == null && Mobj.isGhostSize(event.get("radius"), event.get("height"))) {
            Mobj raised = play.world.level.mobj(event.subject());
            if (raised != null && crushedHere.contains(raised)) {
                ghost = raised;
                raiser = play.world.level.mobj(event.get("vile"));
            }
        } else if (event.is(Fact.CRUSHED_TO_GIBS) && event.get("sector") == risk.sector()) {
            Optional.ofNullable(play.world.level.mobj(event.subject()))
                    .filter(mobj -> raisers.isRaisable(mobj.type))
                    .ifPresent(crushedHere::add);
        }
    }

    private Optional<Mobj> pool() {
        return crushedHere.stream().findFirst();
    }

    private void playUntil(BooleanSupplier done, int seconds) {
        int level = play.world.level.serial;
        for (int tic = 0;
                tic < seconds * World.TICS_PER_SECOND
                        && ghost == null
                        && !done.getAsBoolean()
                        && play.world.level.serial == level;
                tic++) {
            if (tic % GLANCE == 0) {
                shootIntoTheGap();
                workTheLine();
            }
            play.tick(TicCommand.IDLE);
        }
    }

    /** Whatever lives in a doorway holds the door open, or keeps the raiser out. */
    private void shootIntoTheGap() {
        for (Mobj mobj : play.world.level.thinkers.mobjs()) {
            if (mobj.target != null
                    && mobj.health > 0
                    && mobj.isMonster()
                    && !raisers.raises(mobj.type)
                    && isInTheGap(mobj)) {
                play.edit(new HurtMobj(mobj.id, mobj.health));
                killed.add(mobj);
            }
        }
    }

    private boolean isInTheGap(Mobj mobj) {
        if (mobj.sector == risk.sector()) {
            return true;
        }
        for (Line line : play.world.level.map.linesOf(risk.sector())) {
            if (line.touches(mobj.x, mobj.y, mobj.radius / 2)) {
                return true;
            }
        }
        return false;
    }

    /** Opens a shut sector at once, and shuts an open one only on a corpse. A line that works once is worked once. */
    private void workTheLine() {
        boolean shut = gap.ceiling - gap.floor < highestCorpse;
        if (gap.mover != null || !(shut || (pool().isEmpty() && !killed.isEmpty()))) {
            return;
        }
        (shut && risk.opener() != Line.NONE ? List.of(risk.opener()) : risk.lines())
                .stream().filter(line -> !spent.contains(line)).findFirst().ifPresent(this::setOff);
    }

    private void setOff(int line) {
        play.setOff(line);
        LineSpecial special = Objects.requireNonNull(LineSpecial.of(play.world.level.map.lines[line].initialSpecial));
        if (!special.repeats() || gap.mover == null) {
            spent.add(line);
        }
    }
}
