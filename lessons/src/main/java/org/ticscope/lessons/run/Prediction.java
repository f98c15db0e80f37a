package org.ticscope.lessons.run;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.lessons.format.LessonStep;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.field.TypedName;
import org.ticscope.sim.debug.field.TypedNumber;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.EventSearch;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Moment;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.TimedEvent;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Budget;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** A question whose answer is found by playing on. A response is text: see {@link Form}. */
public final class Prediction implements PageQuestion {
    /** How it is answered. */
    public enum Form {
        /** The choice's number, from 1. */
        CHOICE,
        NUMBER,
        /** A compass direction, such as "north-east". */
        DIRECTION,
        /** "X Y", in map units. */
        CLICK,
        /** See {@link SketchedPath}. */
        PATH,
        /** See {@link PaintedRooms}. */
        ROOMS,
        /** A tic, marked on a {@link TicSpan}. */
        TIMELINE
    }

    private static final Set<String> OWN_WORDS = Set.of(
            "ask", "hint", "choice", "number", "direction", "click", "path", "rooms", "timeline", "reason", "mistake");
    private static final double CLICK_TOLERANCE = 48;
    private static final double PATH_TOLERANCE = 64;
    private static final int TIMELINE_TOLERANCE = 5;

    private final Statement block;
    private final Presentation asked;
    private final Presentation outcome;
    private final Prose ask;
    private final List<Prose> hints;
    private final List<Prose> choices;
    private final Prose afterwards;
    private final Form form;
    private final Object answer;
    private final Cursor deciding;
    private double tolerance;
    private String unit = "";
    private @Nullable DrawnAnswer drawn;
    private @Nullable TicSpan span;

    Prediction(LessonStep step, Statement block, Presentation asked, Variant variant, Budget budget) {
        this.block = block;
        this.asked = asked;
        BlockRunner performer = BlockRunner.after(asked, variant, budget);
        Scope before = performer.scope();
        ask = Prose.of(block.all("ask").get(0), before);
        hints = block.all("hint").stream().map(hint -> Prose.of(hint, before)).toList();
        choices = block.all("choice").stream()
                .map(choice -> Prose.of(choice, before))
                .toList();
        form = Arrays.stream(Form.values())
                .filter(each -> block.part(Values.wordFor(each.name())).isPresent())
                .findFirst()
                .orElseThrow();
        performer.showsRuns = true;
        block.body().stream()
                .filter(statement -> !OWN_WORDS.contains(statement.word()))
                .forEach(performer::perform);
        outcome = performer.stage();
        Scope after = performer.scope();
        Statement line = block.all(Values.wordFor(form.name())).get(0);
        answer = line.origin().attempt(() -> switch (form) {
            case CHOICE -> rightChoice(after);
            case PATH, ROOMS -> readDrawing(new Tokens(line.rest()), after, budget);
            case TIMELINE -> readTic(new Tokens(line.rest()), after);
            default -> readAnswer(line, after);
        });
        Cursor end = outcome.moment().cursor();
        TimedEvent witness = after.witness();
        deciding = Objects.requireNonNullElse(
                performer.decidedBy, end.isInside() || witness == null ? end : witness.cursor());
        afterwards = Prose.of(step.afterwards(), scopeWith(answer));
    }

    private Object rightChoice(Scope after) {
        List<Statement> all = block.all("choice");
        List<Integer> right = IntStream.range(0, all.size())
                .filter(i -> {
                    Statement condition = all.get(i).all("right-if").get(0);
                    return condition
                            .origin()
                            .attempt(() -> Values.isTrue(workedOut(Formula.parse(condition.rest()), after)));
                })
                .mapToObj(i -> i + 1)
                .toList();
        if (right.size() != 1) {
            throw block.origin()
                    .mistake("exactly one choice must be right, and here "
                            + (right.isEmpty() ? "none is" : "these are: " + right));
        }
        return (double) right.get(0);
    }

    private Object readAnswer(Statement line, Scope after) {
        var tokens = new Tokens(line.rest());
        Object value = workedOut(Formula.read(tokens), after);
        tolerance = tokens.accept("within")
                ? Values.number(Formula.read(tokens).in(after))
                : form == Form.CLICK ? CLICK_TOLERANCE : 0.005;
        unit = tokens.accept("in") ? tokens.rest() : "";
        tokens.finish();
        return switch (form) {
            case DIRECTION -> WorldValues.DIRECTIONS.get(Math.floorMod(Math.round(WorldValues.degrees(value) / 45), 8));
            case CLICK -> Prose.onTheMap(value);
            default -> Values.number(value);
        };
    }

    private Object readDrawing(Tokens tokens, Scope after, Budget budget) {
        Formula formula = Formula.read(tokens);
        DrawnAnswer truth = form == Form.PATH
                ? path(workedOut(formula, after), tokens, after, budget)
                : rooms(formula, tokens, after, budget);
        tokens.finish();
        drawn = truth;
        return truth.valueOf(truth.truth());
    }

    private SketchedPath path(Object walker, Tokens tokens, Scope after, Budget budget) {
        if (!(walker instanceof Subject subject) || subject.kind() != Subject.Kind.MOBJ) {
            throw Values.expected("a thing whose path is sketched", walker);
        }
        tolerance = tokens.accept("within") ? Values.whole(Formula.read(tokens).in(after), 8, 1024) : PATH_TOLERANCE;
        return SketchedPath.of(subject, firstWatched(), outcome.moment(), tolerance, budget);
    }

    private PaintedRooms rooms(Formula condition, Tokens tokens, Scope after, Budget budget) {
        Set<Integer> named = new HashSet<>();
        for (boolean more = tokens.accept("among"); more; more = tokens.accept(",")) {
            Object room = Formula.read(tokens).in(after);
            named.add((room instanceof Subject subject && subject.kind() == Subject.Kind.SECTOR
                            ? subject
                            : WorldValues.spot(room, after.world()).sectorIn(after.world()))
                    .number());
        }
        int slips = tokens.accept("within") ? Values.whole(Formula.read(tokens).in(after), 0, 100) : 0;
        return PaintedRooms.of(
                after.world(),
                named,
                sector -> {
                    Map<String, Object> variables = new HashMap<>(outcome.variables());
                    variables.put("room", Subject.sector(sector));
                    return Values.isTrue(
                            workedOut(condition, new Scope(outcome.moment(), variables, Cursor.START, budget)));
                },
                slips);
    }

    private Object readTic(Tokens tokens, Scope after) {
        int tic = EventSearch.cursorOf(workedOut(Formula.read(tokens), after)).tic();
        tolerance = tokens.accept("within")
                ? Values.whole(Formula.read(tokens).in(after), 0, Moment.MAX_TIC)
                : TIMELINE_TOLERANCE;
        int first = firstWatched().ticsDone();
        TicSpan shown = tokens.accept("over")
                ? new TicSpan(first, first + Values.whole(Formula.read(tokens).in(after), 2, Moment.MAX_TIC))
                : TicSpan.holding(first, tic);
        tokens.finish();
        if (tic < first || tic > shown.last()) {
            throw new BadInputException(
                    "the answer, tic " + tic + ", is not on the timeline from " + first + " to " + shown.last());
        }
        if (2 * tolerance >= shown.last() - first) {
            throw new BadInputException(
                    "the middle of this timeline is always right: make 'within' smaller or 'over' larger");
        }
        span = shown;
        return (double) tic;
    }

    private Cursor firstWatched() {
        return Objects.requireNonNullElse(outcome.playFrom(), asked.moment().cursor());
    }

    private static Object workedOut(Formula formula, Scope scope) {
        if (formula.isConstant()) {
            throw new BadInputException("an answer must be worked out from the simulation, not written down");
        }
        return formula.in(scope);
    }

    @Override
    public Prose ask() {
        return ask;
    }

    @Override
    public List<Prose> hints() {
        return hints;
    }

    public Form form() {
        return form;
    }

    public List<Prose> choices() {
        return choices;
    }

    /** What a number counts, or "". */
    public String unit() {
        return unit;
    }

    /** How far off a number may be. */
    public double tolerance() {
        return tolerance;
    }

    /** The truth, if it is answered by drawing on the map. */
    public Optional<DrawnAnswer> drawn() {
        return Optional.ofNullable(drawn);
    }

    /** The tics to choose from, if it is answered on a timeline. */
    public Optional<TicSpan> span() {
        return Optional.ofNullable(span);
    }

    /** What counts as right, as a sentence, or "" if only the answer itself does. */
    public String rule() {
        if (drawn != null) {
            return drawn.rule();
        }
        if (form == Form.TIMELINE && tolerance > 0) {
            return "Within " + English.count((int) tolerance, "tic") + " counts as right.";
        }
        return form == Form.NUMBER && tolerance >= 0.01
                ? "Within " + Figures.decimal(tolerance, 2) + " counts as right."
                : "";
    }

    /** The outcome, with the truth of a drawing laid over it. */
    public Presentation revealed() {
        return drawn == null
                ? outcome
                : outcome.seenAs(outcome.view().withSetting(drawn.truthSetting(), drawn.truth()));
    }

    /** What happens, to show once the student has answered. */
    public Presentation outcome() {
        return outcome;
    }

    public Prose afterwards() {
        return afterwards;
    }

    /** The step of the outcome's run that settled the answer. */
    public Cursor deciding() {
        return deciding;
    }

    /** A choice's number, a number, a direction, or a {@link Subject} or {@link Position} to click. */
    public Object answer() {
        return answer;
    }

    public String answerText() {
        if (drawn != null) {
            return drawn.inWords();
        }
        if (form == Form.TIMELINE) {
            return "tic " + Values.plain(answer);
        }
        return form == Form.CHOICE
                ? choices.get((int) Values.number(answer) - 1).markdown()
                : withUnit(WorldValues.show(answer, asked.moment().world()));
    }

    /** Such as "1 entry" or "3 entries". */
    public String withUnit(String number) {
        boolean one = number.strip().equals("1");
        return NumberReader.endsInUnit(number)
                ? number.strip()
                : (number + " " + (one ? NumberReader.singular(unit) : unit)).strip();
    }

    /** Refuses a response that is not of this prediction's form. */
    public boolean isRight(String response) {
        if (drawn != null) {
            return drawn.accepts(response);
        }
        Object guess = read(response);
        if (guess instanceof Position click) {
            return hits(click);
        }
        return (form == Form.NUMBER || form == Form.TIMELINE)
                ? Math.abs(Values.number(guess) - Values.number(answer)) <= tolerance + 1e-9
                : Values.same(guess, answer);
    }

    /** Why a wrong response is wrong. */
    public Prose reasonAgainst(String response) {
        Object guess = read(response);
        Scope scope = scopeWith(guess);
        Optional<Statement> foreseen = form == Form.CHOICE
                ? Optional.of(block.all("choice").get((int) Values.number(guess) - 1))
                : block.all("mistake").stream()
                        .filter(mistake -> mistake.origin()
                                .attempt(() -> Values.isTrue(
                                        Formula.parse(mistake.rest()).in(scope))))
                        .findFirst();
        return foreseen.flatMap(statement -> statement.part("if-wrong"))
                .or(() -> block.part("reason"))
                .map(reason -> Prose.of(reason, scope))
                .orElse(Prose.EMPTY);
    }

    /** Every reason that it can give, so that each is known to be sound. */
    public List<Prose> allReasons() {
        Scope scope = scopeWith(form == Form.CLICK ? new Position(0, 0) : answer);
        block.all("mistake")
                .forEach(mistake -> mistake.origin()
                        .attempt(() ->
                                Values.isTrue(Formula.parse(mistake.rest()).in(scope))));
        return Stream.concat(
                        block.all("reason").stream(),
                        block.body().stream().flatMap(statement -> statement.all("if-wrong").stream()))
                .map(reason -> Prose.of(reason, scope))
                .toList();
    }

    /** A response as a value, as {@link #answer} is one. */
    public Object read(String response) {
        String text = response.strip().toLowerCase(Locale.ROOT);
        return switch (form) {
            case CHOICE -> (double) Values.whole(number(text), 1, choices.size());
            case NUMBER -> new NumberReader(Values.number(answer), unit, ask, hints).read(text);
            case TIMELINE -> new NumberReader(Values.number(answer), "tics", ask, hints).read(text);
            case PATH, ROOMS -> drawn().orElseThrow().valueOf(text);
            case DIRECTION ->
                WorldValues.DIRECTIONS.get(TypedName.direction(text)
                        .orElseThrow(
                                () -> new BadInputException("Name one of the eight directions, such as north-east.")));
            case CLICK -> new Position(number(text.replaceFirst(" .*", "")), number(text.replaceFirst("^\\S* ?", "")));
        };
    }

    private static double number(String typed) {
        return TypedNumber.decimals(typed).stream()
                .findFirst()
                .orElseThrow(() -> new BadInputException("Type a number, such as 12 or 0.5."));
    }

    /** A thing is clicked where it stood when the question was asked. */
    private boolean hits(Position click) {
        World world = asked.moment().world();
        if (!(answer instanceof Subject subject)) {
            return click.distanceTo((Position) answer) <= tolerance;
        }
        return switch (subject.kind()) {
            case SECTOR -> click.isOnTheMap(world) && click.sectorIn(world).equals(subject);
            case LINE -> click.nearestLine(world).equals(subject);
            default -> ClickedThing.is(subject.number(), click, world);
        };
    }

    private Scope scopeWith(Object guess) {
        Map<String, Object> variables = new HashMap<>(outcome.variables());
        variables.put("answer", answer);
        variables.put("guess", guess);
        return new Scope(outcome.moment(), variables, Cursor.START, new Budget(Playthrough.ATTEMPT_WORK));
    }
}
