package org.ticscope.sim.debug.experiment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.edit.SetRandomIndex;
import org.ticscope.sim.debug.edit.SetTypeField;
import org.ticscope.sim.debug.edit.StartRandom;
import org.ticscope.sim.debug.edit.StartWithType;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.TableFields;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.FieldOwner.TypeRow;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;

/**
 * The one thing that differs between the runs of an experiment, and its values.
 *
 * @param contest set if minds are compared, and the values then only number the runs
 */
public record Variation(
        String title,
        List<BigDecimal> values,
        Maker maker,
        boolean byChance,
        @Nullable Contest contest) {
    static final int MOST_RUNS = 4096;

    private static final String NUMBER = "(-?\\d{1,9}(?:\\.\\d{1,5})?)";
    private static final Pattern RANGE =
            Pattern.compile("(.+?)\\s*=\\s*" + NUMBER + "\\s*\\.\\.\\s*" + NUMBER + "(?:\\s*:\\s*" + NUMBER + ")?");

    /** Makes the run for one value, from a run and its world at the tic where the experiment starts. */
    @FunctionalInterface
    public interface Maker {
        Run make(Run base, World start, BigDecimal value);
    }

    public Variation(String title, List<BigDecimal> values, Maker maker, boolean byChance) {
        this(title, values, maker, byChance, null);
    }

    /** A run's value as the user knows it: "12", or a mind and a seed, "guard.mind:8". */
    public String nameOf(BigDecimal value) {
        return contest == null
                ? value.toPlainString()
                : contest.entrantOf(value).name() + ":" + contest.seedOf(value);
    }

    /** The place among the values of the run that the user means. A mind's name alone means its first. */
    public OptionalInt indexOf(String name) {
        return IntStream.range(0, values.size())
                .filter(index -> contest == null
                        ? name.matches("[-+]?\\d*\\.?\\d+") && values.get(index).compareTo(new BigDecimal(name)) == 0
                        : List.of(name, name + ":0").contains(nameOf(values.get(index))))
                .findFirst();
    }

    /** The ends of a range, or one run of each mind: to be tried before the wait. */
    List<BigDecimal> likeliestRefused() {
        return contest == null
                ? List.of(values.get(0), values.get(values.size() - 1))
                : values.stream().filter(value -> contest.seedOf(value) == 0).toList();
    }

    static Change seeding(World start, int index) {
        return start.tic == 0 ? new StartRandom(index) : new SetRandomIndex(index, index);
    }

    static boolean isRange(String text) {
        return RANGE.matcher(text.strip()).matches();
    }

    /** All 256 positions in the random table, for Doom's stream and the extensions' alike. */
    public static Variation randomIndex() {
        return new Variation(
                "random index",
                IntStream.range(0, RandomTable.SIZE)
                        .mapToObj(BigDecimal::valueOf)
                        .toList(),
                (base, start, value) -> edited(base, start, seeding(start, value.intValue())),
                true);
    }

    /** Reads WHAT=FROM..TO:STEP, where WHAT is a scenario's parameter, TYPE.FIELD, or a mobj's id or other subject, a dot and its field. */
    public static Variation parse(String text) {
        Matcher range = RANGE.matcher(text.strip());
        if (!range.matches()) {
            throw new BadInputException(
                    "\"" + text + "\" is not a range. Write it as imp.speed=4..16 or 7.health=10..200:10.");
        }
        var from = new BigDecimal(range.group(2));
        var to = new BigDecimal(range.group(3));
        var step = range.group(4) == null ? BigDecimal.ONE : new BigDecimal(range.group(4));
        if (step.signum() <= 0 || from.compareTo(to) > 0) {
            throw new BadInputException("\"" + text + "\": a range goes upwards, by a step above 0.");
        }
        List<BigDecimal> values = Stream.iterate(from, value -> value.compareTo(to) <= 0, step::add)
                .limit(MOST_RUNS + 1L)
                .toList();
        if (values.size() > MOST_RUNS) {
            throw new BadInputException("\"" + text + "\" makes more than " + MOST_RUNS + " runs. Take a larger step.");
        }
        return new Variation(range.group(1), values, makerOf(range.group(1)), false);
    }

    private static Maker makerOf(String what) {
        int dot = what.lastIndexOf('.');
        if (dot < 0) {
            return (base, start, value) -> withParameter(base, what, value);
        }
        String owner = what.substring(0, dot).strip();
        String name = what.substring(dot + 1).strip();
        if (owner.matches("(\\D+ )?\\d{1,9}") && MobjType.named(owner).isEmpty()) {
            return setting(owner.matches("\\d+") ? Subject.mobj(Integer.parseInt(owner)) : Subject.parse(owner), name);
        }
        MobjType type = MobjType.named(owner)
                .orElseThrow(() ->
                        new BadInputException("\"" + owner + "\" is neither a mobj's id nor a type, such as imp."));
        if (TableFields.find(TableFields.TYPE, name).isEmpty()) {
            throw new BadInputException(
                    "a type has no field called \"" + name + "\". It has: " + Fields.keys(TableFields.TYPE) + ".");
        }
        return setting(new TypeRow(type), name);
    }

    /** From the start, a type is changed before the level fills, so that its mobjs copy the new value. */
    private static Maker setting(FieldOwner owner, String name) {
        return (base, start, value) -> {
            Change change = FieldChange.parse(start, owner, name, value.toPlainString());
            return edited(
                    base,
                    start,
                    start.tic == 0 && change instanceof SetTypeField set
                            ? new StartWithType(set.type(), set.field(), set.value())
                            : change);
        };
    }

    private static Run withParameter(Run base, String name, BigDecimal value) {
        Game game = base.game();
        Scenario scenario = game.scenario();
        if (scenario == null) {
            throw new BadInputException("\"" + name
                    + "\" has no dot, so it would be a scenario's parameter, and this world is not a scenario.");
        }
        Map<String, String> values = new LinkedHashMap<>(scenario.overrides());
        values.put(name, value.toPlainString());
        return new Run(GameLoader.open(game.spec().withParameters(values), scenario.with(values)), base.inputs());
    }

    private static Run edited(Run base, World start, Change change) {
        return edited(base, start, List.of(change));
    }

    static Run edited(Run base, World start, List<Change> changes) {
        // Tried on a copy first, so that a value out of range is refused by name rather than halting a run.
        World copy = start.copy();
        List<Edit> edits = new ArrayList<>(base.inputs().edits());
        for (Change change : changes) {
            edits.add(Edit.to(copy, change));
            change.apply(copy);
        }
        return new Run(base.game(), new Inputs(edits, base.inputs().takeover()));
    }
}
