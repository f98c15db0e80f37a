package org.ticscope.sim.debug.history;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.EditTopic;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Interruption;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/**
 * One course of events: a game, with the user's inputs. It is immutable and may be used from any thread. Every world
 * that it gives is the caller's own, so looking changes nothing. Playing a tic that halts throws {@link HaltException}.
 */
public final class Run {
    static final int NEVER = Integer.MAX_VALUE;

    private final Game game;
    private final Inputs inputs;
    private final Keyframes keyframes;
    private final Keyframes nearby;

    /** A run with no keyframes, which plays from the start whenever it is asked for a world. */
    public Run(Game game, Inputs inputs) {
        this(game, inputs, Keyframes.NONE, Keyframes.NONE);
    }

    Run(Game game, Inputs inputs, Keyframes keyframes, Keyframes nearby) {
        this.game = game;
        this.inputs = inputs;
        this.keyframes = keyframes;
        this.nearby = nearby;
    }

    public Game game() {
        return game;
    }

    public Inputs inputs() {
        return inputs;
    }

    /** The first tic whose commands or edits are not the other run's, or {@link #NEVER}. */
    public int partsFrom(Run other) {
        if (game != other.game) {
            return 0;
        }
        int edited = inputs.firstOtherEdit(other.inputs);
        if (inputs.takeover() == other.inputs.takeover()) {
            return edited;
        }
        int last = Math.min(edited, Math.max(game.ticCount(), Math.max(lastCommandTic(), other.lastCommandTic())));
        return IntStream.rangeClosed(Math.min(inputs.drivenFrom(), other.inputs.drivenFrom()), last)
                .filter(tic -> !viewedCommandIn(tic).equals(other.viewedCommandIn(tic)))
                .findFirst()
                .orElse(edited);
    }

    public boolean playsAs(Run other) {
        return partsFrom(other) == NEVER;
    }

    /** The last tic that has a recorded, scripted or live command. */
    public int lastCommandTic() {
        Takeover takeover = inputs.takeover();
        return takeover == null ? game.ticCount() : takeover.lastTic();
    }

    /** Each player's command in a tic, which counts from 1. */
    public TicCommand[] commandsIn(int tic) {
        TicCommand[] commands = game.commands(tic - 1);
        Takeover takeover = inputs.takeover();
        return takeover != null && tic >= takeover.firstTic() ? withViewed(commands, takeover.at(tic)) : commands;
    }

    private TicCommand[] withViewed(TicCommand[] recorded, TicCommand viewed) {
        var commands = new TicCommand[GameOptions.MAX_PLAYERS];
        Arrays.setAll(commands, player -> player < recorded.length ? recorded[player] : TicCommand.IDLE);
        commands[game.options().viewedPlayer()] = viewed;
        return commands;
    }

    /** The command that the viewed player has in a tic. */
    public TicCommand viewedCommandIn(int tic) {
        TicCommand[] commands = commandsIn(tic);
        int player = game.options().viewedPlayer();
        return player < commands.length ? commands[player] : TicCommand.IDLE;
    }

    /** The world once this tic and its edits are over. */
    public World worldAt(int tic) {
        World keyframe = keyframeUpTo(tic);
        World world = keyframe == null ? start(fresh -> {}) : keyframe.copy();
        while (world.tic < tic) {
            tick(world);
        }
        return world;
    }

    /** The world at any moment. One from inside a tic is for looking at, and cannot be run. */
    public World worldAt(Cursor cursor) {
        if (!cursor.isInside()) {
            return worldAt(cursor.tic());
        }
        return WorldAtEvent.at(this, cursor);
    }

    /** Every event of one tic. If the tic halts, the events up to the halt. */
    public TicRecording record(int tic) {
        var recorder = new TicRecorder(tic);
        return recorder.finish(new Walk(this).over(tic, tic, recorder));
    }

    /** Plays a world of this run through its next tic, edits included. Whoever is listening to its probe hears it. */
    public void tick(World world) {
        tick(world, null);
    }

    /** The same, with another command for the viewed player. The world is then no longer one of this run's. */
    public void tickWith(World world, TicCommand viewed) {
        tick(world, withViewed(game.commands(world.tic), viewed), null);
    }

    /** The same run, with a copy of one of its worlds as a keyframe. */
    public Run nearTo(World world) {
        return new Run(game, inputs, keyframes, Keyframes.NONE.endingWith(world));
    }

    /** The same run with a keyframe after this tic, for whoever is about to replay the next ones more than once. */
    public Run nearTo(int tic) {
        return keyframeTic(tic) == tic ? this : nearTo(worldAt(tic));
    }

    /** The same run with only its first so many edits. */
    public Run keepingEdits(int count) {
        if (count == inputs.edits().size()) {
            return this;
        }
        int parting = inputs.edits().get(count).tic();
        return new Run(game, inputs.keeping(count), keyframes.before(parting), nearby.before(parting));
    }

    /** The tic of the latest keyframe that is not past this one: where a replay of it would really begin. */
    public int keyframeTic(int tic) {
        World keyframe = keyframeUpTo(tic);
        return keyframe == null ? 0 : keyframe.tic;
    }

    /** Plays a world's next tic and records it. */
    TicRecording recordNext(World world) {
        var recorder = new TicRecorder(world.tic + 1);
        return recorder.finish(new Walk(this).onFrom(world, world.tic + 1, recorder));
    }

    World start(Consumer<World> prepare) {
        World world = game.start(prepare.andThen(
                fresh -> makeEdits(fresh, 0, edit -> edit.change().precedesLoading())));
        makeEdits(world, 0, edit -> !edit.change().precedesLoading());
        return world;
    }

    void tick(World world, @Nullable Observer observer) {
        tick(world, commandsIn(world.tic + 1), observer);
    }

    private void tick(World world, TicCommand[] commands, @Nullable Observer observer) {
        int tic = world.tic + 1;
        boolean edited = inputs.editsBefore(tic) != inputs.editsBefore(tic + 1);
        Interruption interruption = !edited && (observer == null || observer.marksOnly())
                ? null
                : (running, thinker) -> {
                    if (edited) {
                        makeEdits(running, tic, edit -> edit.before() == thinker);
                    }
                    if (observer != null) {
                        observer.beginTurn(thinker);
                    }
                };
        try {
            world.tick(commands, interruption);
        } catch (BadInputException stop) {
            // A later map that cannot be read stops the run just as a hang does.
            throw stop instanceof HaltException ? stop : new HaltException(String.valueOf(stop.getMessage()));
        }
        if (edited) {
            makeEdits(world, tic, edit -> edit.before() == Edit.AFTER_TIC);
        }
    }

    private void makeEdits(World world, int tic, Predicate<Edit> due) {
        List<Edit> edits = inputs.edits();
        for (int i = inputs.editsBefore(tic); i < edits.size() && edits.get(i).tic() == tic; i++) {
            Edit edit = edits.get(i);
            if (due.test(edit)) {
                world.probe.enter(EditTopic.EDIT, edit.before(), i);
                try {
                    // Rule EditTopic.EDIT: An edit
                    // > make the change that was asked for
                    edit.change().apply(world);
                } catch (BadInputException refusal) {
                    throw new HaltException("The edit \"" + edit.text() + "\" cannot be made: " + refusal.getMessage());
                }
                world.probe.leave(EditTopic.EDIT);
            }
        }
    }

    private @Nullable World keyframeUpTo(int tic) {
        World far = keyframes.upTo(tic);
        World near = nearby.upTo(tic);
        return near != null && (far == null || near.tic > far.tic) ? near : far;
    }
}
