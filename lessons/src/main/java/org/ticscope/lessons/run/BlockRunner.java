package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.words.EventSearch;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Members;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.debug.words.TimedEvent;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.mind.ShareText;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.scenario.ScriptLinePlayer;
import org.ticscope.sim.text.Spelling;
import org.ticscope.sim.wad.TicCommand;

/** Carries out a block's statements, from a stage to the next. */
final class BlockRunner {
    private static final int MAX_REPEATS = 1024;
    private static final int STATEMENT_COST = 100;

    final Map<String, Object> variables;
    final Budget budget;
    Moment moment;
    /** Where searches of the past begin. */
    Cursor origin = Cursor.START;
    /** Whether a "run" is played for the student to watch, as "play" always is. */
    boolean showsRuns;
    /** A student's world need not go as the lesson's author foresaw. */
    boolean forgiving;
    /** Chooses the parameters of each scene that is opened, unless it is 0. */
    int seed;
    /** What is done to each scene that is opened. */
    UnaryOperator<Moment> onScene = UnaryOperator.identity();

    @Nullable
    Cursor decidedBy;

    @Nullable
    String halt;

    private final Variant variant;
    private final ShowStatements director = new ShowStatements();
    private @Nullable Cursor playFrom;
    private final List<PageSlider> sliders = new ArrayList<>();
    private final List<Statement> sinceFirstSlider = new ArrayList<>();
    private @Nullable Presentation beforeSliders;
    /** Where the student has moved the sliders to. */
    private Map<String, Double> slid = Map.of();

    BlockRunner(Variant variant, Moment moment, View view, Map<String, Object> variables, Budget budget) {
        this.variant = variant;
        this.moment = moment;
        this.variables = new HashMap<>(variables);
        this.budget = budget;
        director.view = view;
    }

    /** Goes on from a stage, keeping its gauges and its speed. */
    static BlockRunner after(Presentation stage, Variant variant, Budget budget) {
        var performer = new BlockRunner(variant, stage.moment(), stage.view(), stage.variables(), budget);
        performer.director.gauges.addAll(stage.gauges());
        performer.director.speed = stage.speed();
        return performer;
    }

    /** Goes on from just before a block's first slider. The text's claims were about where the sliders began. */
    static BlockRunner sliding(Presentation before, Variant variant, Map<String, Double> values) {
        BlockRunner performer = after(before, variant, new Budget(Playthrough.ATTEMPT_WORK));
        performer.director.pointers.addAll(before.pointers());
        performer.director.controls.addAll(before.controls());
        performer.forgiving = true;
        performer.slid = values;
        return performer;
    }

    Presentation stage() {
        return new Presentation(
                moment,
                playFrom != null && playFrom.isBefore(moment.cursor()) ? playFrom : null,
                director.speed,
                director.view,
                List.copyOf(director.pointers),
                List.copyOf(director.controls),
                List.copyOf(director.gauges),
                Map.copyOf(variables),
                beforeSliders == null ? null : new Sliders(beforeSliders, variant, sinceFirstSlider, sliders));
    }

    Scope scope() {
        return new Scope(moment, variables, origin, budget);
    }

    void perform(Statement statement) {
        if (beforeSliders == null && statement.word().equals("slider")) {
            beforeSliders = stage();
        }
        if (beforeSliders != null) {
            sinceFirstSlider.add(statement);
        }
        statement.origin().attempt(() -> {
            budget.spend(STATEMENT_COST);
            if (statement.word().equals("lists")) {
                edit(Changes.of("set-lists", List.of(Prose.fill(statement.rest(), scope()))));
                return statement;
            }
            if (statement.word().equals("mind")) {
                edit(MindEdits.text(statement, scope()));
                return statement;
            }
            var tokens = new Tokens(statement.rest());
            if (!director.perform(statement, tokens, scope()) && !change(statement.word(), tokens)) {
                act(statement, tokens);
            }
            tokens.finish();
            return statement;
        });
    }

    private void act(Statement statement, Tokens tokens) {
        switch (statement.word()) {
            case "scene" -> openScene(tokens);
            case "run" -> run(tokens, showsRuns);
            case "play" -> run(tokens, true);
            case "jump" -> {
                run(tokens, false);
                playFrom = null;
            }
            case "let" -> {
                String name = variableName(tokens);
                tokens.expect("=");
                variables.put(name, value(tokens));
            }
            case "slider" -> addSlider(tokens);
            case "expect" -> {
                if (!Values.isTrue(value(tokens)) && !forgiving) {
                    throw new BadInputException("this is not so at " + moment.cursor());
                }
            }
            case "decided-by" -> {
                Object event = value(tokens);
                decidedBy = event == Nothing.NONE ? null : EventSearch.cursorOf(event);
            }
            case "what-if" -> whatIf(statement, tokens);
            case "drive" -> {
                moment = moment.finished(budget);
                List<TicCommand> commands = ScriptLinePlayer.of(
                        Prose.fill(tokens.rest(), scope()),
                        moment.world(),
                        moment.setting().scenario().cast());
                budget.spend(
                        (long) commands.size() * moment.world().level.thinkers.size());
                moment = moment.driven(commands);
            }
            default ->
                throw new BadInputException("'" + statement.word() + "' is not a statement that can stand here"
                        + hintFor(statement.word()));
        }
    }

    private boolean change(String word, Tokens tokens) {
        switch (word) {
            case "set" -> edit(Changes.set(tokens.rest(), scope()));
            case "remove" -> edit(new RemoveMobj(mobj(tokens)));
            case "move" -> {
                int mobj = mobj(tokens);
                tokens.expect("to");
                Position to = WorldValues.spot(value(tokens), moment.world());
                edit(new MoveMobj(mobj, to.fixedX(), to.fixedY()));
            }
            case "spawn" -> spawn(tokens);
            case "share" ->
                edit(new ShareText(
                        tokens.name("a key"), Prose.fill(tokens.rest(), scope()).strip()));
            case "tune" -> edit(MindEdits.tuned(tokens, scope()));
            case "give" -> MindEdits.gifts(tokens, scope()).forEach(this::edit);
            case "movement" -> edit(Changes.of("set-movement", List.of(value(tokens), tokens.rest())));
            case "edit" -> {
                String kind = tokens.name("a kind of edit");
                List<Object> values = new ArrayList<>();
                for (boolean more = tokens.hasNext(); more; more = tokens.accept(",")) {
                    values.add(value(tokens));
                }
                edit(Changes.of(kind, values));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void addSlider(Tokens tokens) {
        PageSlider written = PageSlider.read(variableName(tokens), tokens, scope());
        if (sliders.stream().anyMatch(other -> other.name().equals(written.name()))) {
            throw new BadInputException("this block has a slider called '" + written.name() + "' already");
        }
        Double wanted = slid.get(written.name());
        PageSlider slider = wanted == null || wanted == written.value() ? written : written.at(wanted);
        sliders.add(slider);
        variables.put(slider.name(), slider.value());
    }

    private void spawn(Tokens tokens) {
        MobjType type = Members.type(tokens.name("a kind of thing"));
        tokens.expect("at");
        Position at = WorldValues.spot(value(tokens), moment.world());
        int angle = tokens.accept("facing") ? Angle.ofDegrees(WorldValues.degrees(value(tokens))) : 0;
        edit(new SpawnMobj(type, at.fixedX(), at.fixedY(), angle));
        if (tokens.accept("as")) {
            variables.put(
                    variableName(tokens),
                    Subject.mobj(moment.world().level.thinkers.lastMobjId()));
        }
    }

    private void edit(Change change) {
        moment = moment.edited(change, budget);
    }

    private void openScene(Tokens tokens) {
        String name = tokens.name("a scene's name");
        Map<String, String> values = new HashMap<>();
        for (boolean more = tokens.accept("with"); more; more = tokens.accept(",")) {
            String parameter = tokens.name("a parameter's name");
            tokens.expect("=");
            values.put(parameter, Values.plain(value(tokens)));
        }
        Setting setting = variant.scene(name, seed == 0 ? values : variant.seeded(name, values, seed), budget);
        if (!setting.name().equals(moment.setting().name())) {
            director.view = director.view
                    .withSelection(null)
                    .withCamera(null)
                    .withFollow(false)
                    .withSetting(EyesPlace.WHOSE, null);
        }
        director.dropPinnedFutures();
        moment = onScene.apply(setting.start());
        origin = Cursor.START;
        playFrom = null;
        decidedBy = null;
    }

    private void run(Tokens tokens, boolean shown) {
        Cursor target;
        if (tokens.accept("until")) {
            EventSearch.Stop stop = EventSearch.until(tokens, scope());
            if (!stop.reached() && !stop.limited() && !forgiving) {
                throw new BadInputException("this does not happen in the " + EventSearch.PATIENCE + " tics after "
                        + moment.cursor() + "; add 'within TICS' if it need not");
            }
            variables.put("event", stop.event());
            target = stop.cursor();
        } else if (tokens.accept("to")) {
            Object place = value(tokens);
            if (place instanceof TimedEvent) {
                variables.put("event", place);
            }
            target = place == Nothing.NONE && forgiving ? moment.cursor() : EventSearch.cursorOf(place);
        } else {
            target = Cursor.after(moment.cursor().ticsDone() + Values.whole(value(tokens), 1, Moment.MAX_TIC));
        }
        if (shown && playFrom == null) {
            playFrom = moment.cursor();
        }
        moment = moment.at(target, budget);
        if (!moment.cursor().equals(target)) {
            halt = moment.halt().orElse(null);
        }
    }

    private void whatIf(Statement statement, Tokens tokens) {
        if (!tokens.hasNext()) {
            tryOnACopy(statement);
            return;
        }
        String counter = variableName(tokens);
        tokens.expect("from");
        int first = Values.whole(value(tokens), -1_000_000, 1_000_000);
        tokens.expect("to");
        int last = Values.whole(value(tokens), first, first + MAX_REPEATS - 1);
        for (int i = first; i <= last; i++) {
            variables.put(counter, (double) i);
            tryOnACopy(statement);
        }
    }

    private void tryOnACopy(Statement block) {
        budget.spend(STATEMENT_COST + 2L * variables.size());
        var copy = new BlockRunner(variant, moment, director.view, variables, budget);
        copy.origin = moment.cursor();
        copy.forgiving = forgiving;
        copy.onScene = onScene;
        copy.seed = seed;
        block.body().forEach(copy::perform);
        Object event = variables.getOrDefault("event", Nothing.NONE);
        variables.putAll(copy.variables);
        variables.put("event", event);
    }

    private static String variableName(Tokens tokens) {
        String name = tokens.name("a name");
        if (Scope.isReserved(name)) {
            throw new BadInputException("'" + name + "' already means something: choose another name");
        }
        return name;
    }

    private Object value(Tokens tokens) {
        return Formula.read(tokens).in(scope());
    }

    private int mobj(Tokens tokens) {
        return WorldValues.mobj(value(tokens), moment.world()).id;
    }

    private static String hintFor(String word) {
        return Statement.WORDS.contains(word) ? "" : Spelling.hint(word, Statement.WORDS);
    }
}
