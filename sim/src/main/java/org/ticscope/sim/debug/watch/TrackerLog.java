package org.ticscope.sim.debug.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Observer;
import org.ticscope.sim.debug.history.Progress;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Walk;
import org.ticscope.sim.debug.words.RunningValue;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Event;

/**
 * Plays a run from its start, a slice at a time, and logs what some expressions give after each tic. It belongs to one
 * thread at a time, and the {@link Series} that it gives to any.
 */
public final class TrackerLog {
    /** Two hours. */
    static final int LAST_TIC = 2 * 60 * 60 * World.TICS_PER_SECOND;

    /** The value of an expression that could not be read or worked out. */
    public record Failure(String reason) {}

    /** One expression's value now, and after each tic from 0 as far as has been played. */
    public record Series(String expression, Optional<Object> now, List<Object> values) {}

    private final class Column {
        final String expression;
        final Function<World, Object> value;
        final @Nullable RunningValue listener;
        /** Only ever added to, so a view of its first part can be handed out. */
        Object[] values = new Object[64];

        Column(String expression, Setting setting) {
            this.expression = expression;
            Object read = attempt(() -> RunningValue.of(expression, setting, world));
            listener = read instanceof RunningValue running && running.listens() ? running : null;
            value = read instanceof RunningValue running
                    ? at -> attempt(() -> running.valueIn(at, at.tic))
                    : at -> read;
        }
    }

    private final World world;
    private final List<Column> columns = new ArrayList<>();
    private int logged;
    private boolean halted;

    public TrackerLog(Run run, List<String> expressions) {
        var setting = new Setting(run.game());
        world = run.worldAt(0);
        expressions.forEach(expression -> columns.add(new Column(expression, setting)));
        log();
    }

    /** The last tic that what it holds depends on. */
    public int lastTic() {
        return halted ? logged : logged - 1;
    }

    /**
     * Plays on towards a tic, until the progress says to stop. The run must play as the earlier ones did up to {@link
     * #lastTic}. False once there is no more to play.
     */
    public boolean extend(Run run, int tic, Progress progress) {
        int last = Math.min(tic, LAST_TIC);
        List<RunningValue> listeners = columns.stream()
                .flatMap(column -> Stream.ofNullable(column.listener))
                .toList();
        var observer = new Observer() {
            @Override
            public boolean marksOnly() {
                return listeners.isEmpty();
            }

            @Override
            public void on(Event event) {
                for (RunningValue listener : listeners) {
                    listener.hear(event, world);
                }
            }

            @Override
            public boolean endTic(World running, int number) {
                log();
                return true;
            }
        };
        halted = halted || new Walk(run, progress).onFrom(world, last, observer).isPresent();
        return !halted && world.tic < last;
    }

    /** A search's value now is that after the last whole tic, and is empty until that has been played. */
    public List<Series> seenFrom(World present) {
        return columns.stream()
                .map(column -> {
                    List<Object> values = Collections.unmodifiableList(
                            Arrays.asList(column.values).subList(0, logged));
                    Object now = column.listener == null
                            ? column.value.apply(present)
                            : present.tic < logged ? values.get(present.tic) : null;
                    return new Series(column.expression, Optional.ofNullable(now), values);
                })
                .toList();
    }

    private void log() {
        for (Column column : columns) {
            if (logged == column.values.length) {
                column.values = Arrays.copyOf(column.values, 2 * logged);
            }
            Object value = column.value.apply(world);
            // Most values stand still for long, and then share one object.
            column.values[logged] =
                    logged > 0 && value.equals(column.values[logged - 1]) ? column.values[logged - 1] : value;
        }
        logged++;
    }

    private static Object attempt(Supplier<Object> work) {
        try {
            return work.get();
        } catch (BadInputException failure) {
            return new Failure(String.valueOf(failure.getMessage()));
        }
    }
}
