package org.ticscope.sim.debug.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Badge;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.ManyRuns;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.search.SearchGoal.Aim;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.wad.TicCommand;

class InputSearchTest {
    private static final Run BRAWL = new Run(Scenes.brawl(), Inputs.NONE);

    /** An expression, and the same figure worked out without the language from a world and the draws on the way. */
    private record Measure(Aim aim, String text, ToDoubleBiFunction<World, Integer> figure) {}

    private static final List<Measure> MEASURES = List.of(
            new Measure(Aim.MAX, "player.x", (world, draws) -> Fixed.toDouble(world.players[0].body().x)),
            new Measure(Aim.MIN, "player.y", (world, draws) -> Fixed.toDouble(world.players[0].body().y)),
            new Measure(Aim.MAX, "count(roll)", (world, draws) -> draws),
            new Measure(Aim.UNTIL, "count(roll) % 5 = 3", (world, draws) -> draws % 5 == 3 ? 1 : Double.NaN));

    private static InputSearch search(Run run, SearchSpace space, Aim aim, String text) {
        World start = run.worldAt(space.from);
        return new InputSearch(
                run, start, space, SearchGoal.read(aim, new Tokens(text), new Setting(run.game()), start));
    }

    @Property(tries = 24, seed = "15")
    void itAgreesWithAPlainLoopOnAnyNumberOfThreads(@ForAll long seed) {
        var random = new Random(seed);
        int from = random.nextInt(200);
        int depth = 1 + random.nextInt(3);
        int then = random.nextInt(12);
        int turn = 1 + random.nextInt(40);
        Measure measure = MEASURES.get(random.nextInt(MEASURES.size()));

        List<List<TicCommand>> sequences = List.of(List.of());
        for (int tic = from + 1; tic <= from + depth; tic++) {
            sequences = longer(sequences, BRAWL.viewedCommandIn(tic).side(), turn);
        }
        World start = BRAWL.worldAt(from);
        List<TicCommand> expected = null;
        double best = Double.NaN;
        for (List<TicCommand> sequence : sequences) {
            double figure = figureAfter(start.copy(), sequence, then, measure);
            if (expected == null ? !Double.isNaN(figure) : measure.aim() == Aim.MIN ? figure < best : figure > best) {
                expected = sequence;
                best = figure;
            }
        }

        var space = new SearchSpace(
                BRAWL,
                from,
                depth,
                then,
                Map.of(
                        CommandPart.FORWARD,
                        "-50,50",
                        CommandPart.TURN,
                        -turn + "," + turn,
                        CommandPart.BUTTONS,
                        "none,fire"));
        assertThat(space.size()).isEqualTo(sequences.size());
        for (int threads : new int[] {1, 5}) {
            Optional<InputSearch.Found> found =
                    search(BRAWL, space, measure.aim(), measure.text()).find(new ManyRuns(Progress.NONE, threads));
            assertThat(found.map(each -> space.sequence(each.number())).orElse(null))
                    .isEqualTo(expected);
            assertThat(found.map(InputSearch.Found::figure).orElse(Double.NaN)).isEqualTo(Double.valueOf(best));
        }
    }

    private static List<List<TicCommand>> longer(List<List<TicCommand>> sequences, int side, int turn) {
        List<List<TicCommand>> longer = new ArrayList<>();
        for (List<TicCommand> sequence : sequences) {
            for (int forward : new int[] {-50, 50}) {
                for (int sign : new int[] {-1, 1}) {
                    for (int buttons : new int[] {0, TicCommand.ATTACK}) {
                        var command = new TicCommand(forward, side, sign * turn * 256, buttons);
                        longer.add(Stream.concat(sequence.stream(), Stream.of(command))
                                .toList());
                    }
                }
            }
        }
        return longer;
    }

    private static double figureAfter(World world, List<TicCommand> sequence, int then, Measure measure) {
        int[] draws = {0};
        world.probe.listen(event -> draws[0] += event.kind() == EventKind.DRAW ? 1 : 0);
        sequence.forEach(world::tick);
        for (int i = 0; i < then; i++) {
            world.tick(BRAWL.commandsIn(world.tic + 1));
        }
        return measure.figure().applyAsDouble(world, draws[0]);
    }

    @Test
    void anEventIsAwaitedAndTheRunKeepsItsOtherCommands() {
        var run = new Run(Scenes.duel(), Inputs.NONE);
        var space = new SearchSpace(run, 16, 2, 10, Map.of(CommandPart.BUTTONS, "none,fire"));
        InputSearch search = search(run, space, Aim.UNTIL, "weapon-fired");
        Run changed = search.runWith(search.find(new ManyRuns(Progress.NONE)).orElseThrow());

        assertThat(IntStream.rangeClosed(1, run.lastCommandTic() + 5)
                        .filter(tic -> !changed.viewedCommandIn(tic).equals(run.viewedCommandIn(tic))))
                .containsExactly(18);
        assertThat(changed.lastCommandTic()).isEqualTo(run.lastCommandTic());
        assertThat(changed.worldAt(28).players[0].ammo(Ammo.BULLETS)).isEqualTo(49);
    }

    @Test
    void cancellingKeepsTheBestSoFar() {
        var space = new SearchSpace(BRAWL, 0, 3, 0, Map.of(CommandPart.FORWARD, "0:50"));
        InputSearch search = search(BRAWL, space, Aim.MAX, "player.x");
        assertThatThrownBy(() -> search.find(new ManyRuns(share -> share < 0.02, 1)))
                .isInstanceOf(CancellationException.class);
        assertThat(search.bestSoFar().orElseThrow().number()).isBetween(1L, space.size() / 10);
    }

    @Test
    void commandsAreInsertedAndDeletedAndTheBranchStaysExact() {
        var session = new Session(Scenes.duel());
        Run original = session.run();
        var step = new TicCommand(25, 0, 0, 0);
        session.switchTo(CommandEdits.inserting(original, 5, List.of(step, step)), 6, true);
        assertThat(session.badge().kind()).isEqualTo(Badge.Kind.EXACT);
        assertThat(session.run().viewedCommandIn(6)).isEqualTo(step);
        assertThat(session.run().viewedCommandIn(33))
                .isEqualTo(original.viewedCommandIn(31))
                .isNotEqualTo(TicCommand.IDLE);

        session.switchTo(CommandEdits.deleting(session.run(), 5, 2), 6, false);
        assertThat(session.run().playsAs(original)).isTrue();
        session.switchTo(CommandEdits.deleting(session.run(), original.lastCommandTic(), 1), 6, false);
        assertThat(session.run().lastCommandTic()).isEqualTo(original.lastCommandTic() - 1);
    }
}
