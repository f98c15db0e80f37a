package org.ticscope.sim.debug.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.compare.DecidingSteps.Concern;
import org.ticscope.sim.debug.compare.Parting.Way;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Routine;

/** Replays the tic at which two runs part, to find the deciding step and what lies behind it. */
final class PartingReader {
    private static final int MOST_CAUSES = 5;

    private final ComparedRun one;
    private final ComparedRun other;
    private final List<Mismatch> settings;
    private @Nullable MapMatch match;
    private List<Mismatch> ofMaps = List.of();

    /** One side's tic, with a world of the level that it is played on. */
    private record Replay(TicStory story, World world, Suspects suspects) {
        static Replay of(ComparedRun side, int tic) {
            Run near = side.nearby().nearTo(tic - 1);
            World before = near.worldAt(tic - 1);
            World world = before.level.serial == side.world.level.serial ? before : side.world;
            return new Replay(new TicStory(near, near.record(tic), world), world, new Suspects(world));
        }

        TicRecording events() {
            return story.events();
        }

        @Nullable
        Step stepAt(Cursor cursor) {
            return cursor.isInside() ? story.step(cursor.step()) : null;
        }

        void suspect(Cursor step) {
            if (step.isInside()) {
                suspects.addStep(events(), step.step());
            }
        }

        /** What another thinker's turn does to the player. */
        Optional<String> blowIn(Cursor step, Player player) {
            if (!step.isInside()) {
                return Optional.empty();
            }
            int turn = events().root(step.step());
            int body = player.body().id;
            return DecidingSteps.firstMove(events(), turn, body).stream()
                    .filter(move -> events().thinker(turn) != body)
                    .mapToObj(move -> story.step(move).text())
                    .findFirst();
        }

        long drawsInLoading() {
            return story.draws().stream()
                    .filter(draw -> events().topic(events().root(draw.step())) == Routine.LOAD_LEVEL)
                    .count();
        }
    }

    PartingReader(ComparedRun one, ComparedRun other) {
        this.one = one;
        this.other = other;
        settings = Mismatches.ofSettings(one.run, other.run);
    }

    /** Where there is no pair of tics to look into, as when one run has ended. */
    Parting plain(Set<Way> ways, int tic, List<String> sentences, List<Mismatch> commands) {
        List<Mismatch> causes = Stream.concat(commands.stream(), settings.stream())
                .limit(MOST_CAUSES)
                .toList();
        return new Parting(ways, tic, maps(), null, sentences, causes, settings);
    }

    /**
     * Reads the tic that both have just played.
     *
     * @param decidedIn that tic or the one before
     * @param traced what the traces first disagree about, if they do so in this tic
     */
    Parting read(Set<Way> ways, int decidedIn, @Nullable Subject traced, List<String> facts, List<Mismatch> commands) {
        Replay here = Replay.of(one, decidedIn);
        Replay there = Replay.of(other, decidedIn);
        boolean loading = ways.contains(Way.TRACE) && one.hasJustLoaded() && other.hasJustLoaded();
        List<String> sentences = new ArrayList<>(facts);
        if (loading) {
            here.suspects().addLevel();
            there.suspects().addLevel();
            String draws = Mismatch.values(
                    "Random numbers drawn as the level loads:", here.drawsInLoading(), there.drawsInLoading());
            if (!draws.isEmpty()) {
                sentences.add(draws + ". So all later draws differ.");
            }
        }
        Concern concern = ways.contains(Way.TRACE) && !loading
                ? Concern.ANY
                : ways.contains(Way.PATH) && one.isInLevel() == other.isInLevel() ? Concern.BODY : Concern.DECISION;
        Map<Integer, Integer> twins = match().twinsIn(here.world(), there.world());
        match().twinsIn(one.world, other.world).forEach(twins::putIfAbsent);
        Difference step = new DecidingSteps(
                        here.events(),
                        there.events(),
                        id -> twins.getOrDefault(id, 0),
                        concern,
                        one.player().body().id)
                .first()
                .orElse(null);
        if (step != null) {
            sentences.addAll(inWords(here.stepAt(step.here()), there.stepAt(step.there())));
            if (concern == Concern.BODY) {
                here.blowIn(step.here(), one.player())
                        .ifPresent(text -> sentences.add("Then, to the player in A: " + text));
                there.blowIn(step.there(), other.player())
                        .ifPresent(text -> sentences.add("Then, to the player in B: " + text));
            }
            here.suspect(step.here());
            there.suspect(step.there());
        }
        if (traced != null && !loading) {
            here.suspects().addSubject(traced, here.events());
            there.suspects().addSubject(traced, there.events());
        }
        List<Mismatch> all = Stream.of(
                        commands,
                        settings,
                        ofMaps,
                        Mismatches.ofTables(one.world.baseTables(), other.world.baseTables()))
                .flatMap(List::stream)
                .toList();
        return new Parting(
                ways,
                one.world.tic,
                maps(),
                step,
                sentences,
                causesAmong(all, here, there, ways.contains(Way.TRACE)),
                all);
    }

    private static List<Mismatch> causesAmong(List<Mismatch> all, Replay here, Replay there, boolean isFirst) {
        ToIntFunction<Mismatch> rank = mismatch ->
                mismatch.kind() == Mismatch.Kind.COMMAND || (isFirst && mismatch.kind() == Mismatch.Kind.SETTING)
                        ? -1
                        : Math.min(
                                here.suspects().rankOf(mismatch.kind(), mismatch.here()),
                                there.suspects().rankOf(mismatch.kind(), mismatch.there()));
        return all.stream()
                .filter(mismatch -> rank.applyAsInt(mismatch) != Integer.MAX_VALUE)
                .sorted(Comparator.comparingInt(rank))
                .limit(MOST_CAUSES)
                .toList();
    }

    private static List<String> inWords(@Nullable Step here, @Nullable Step there) {
        if (here == null || there == null) {
            Step lone = Objects.requireNonNull(here == null ? there : here);
            return List.of("Only " + (here == null ? "B" : "A") + " has this turn in tic "
                    + lone.story().tic() + ": " + lone.text());
        }
        Step deeper = here.topic() == there.topic() || here.kind() != EventKind.ENTER ? here : there;
        String who = here.story().nameOf(here.root().thinker());
        String twin = there.story().nameOf(there.root().thinker());
        String turn = here.root().thinker() == 0
                ? ""
                : ", in the turn of " + who + (who.equals(twin) ? "" : " (" + twin + " in B)");
        return List.of(
                "Decided in tic " + here.story().tic() + " by " + deeper.doomName() + turn + ".",
                "In A: " + here.text(),
                "In B: " + there.text());
    }

    private List<LevelMap> maps() {
        return List.of(one.world.level.map, other.world.level.map);
    }

    private MapMatch match() {
        if (match == null || match.one() != one.world.level.map || match.other() != other.world.level.map) {
            match = MapMatch.of(one.world.level.map, other.world.level.map);
            ofMaps = Mismatches.ofMaps(match, one.world.tables);
        }
        return match;
    }
}
