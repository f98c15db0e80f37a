package org.ticscope.sim.debug.explain;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.explain.Sentence.Part;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.math.Angle;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.sectors.LineSpecial;
import org.ticscope.sim.probe.Event;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Operand;
import org.ticscope.sim.probe.Topic;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** Turns operands into words: map units, degrees, names. */
public final class OperandWords {

    private static final int EXACT_PLACES = 5;
    private static final String SIGNED = "signed ";

    private final Names names;
    private final Tables tables;
    private final List<Edit> edits;
    private final List<Quoter.Quotes> quotes;

    OperandWords(Names names, Tables tables, List<Edit> edits, List<Quoter.Quotes> quotes) {
        this.quotes = quotes;
        this.names = names;
        this.tables = tables;
        this.edits = edits;
    }

    /** Such as "north-east". */
    public static String direction(int direction) {
        return direction >= 0 && direction < English.COMPASS.size() ? English.COMPASS.get(direction) : "no direction";
    }

    /** A fixed-point length in map units, with fewer decimals the longer it is. */
    static String length(int fixed) {
        double units = Fixed.toDouble(fixed);
        return Figures.decimal(units, Math.abs(units) >= 100 ? 0 : Math.abs(units) >= 10 ? 1 : 2);
    }

    /** A topic's name as plain words. */
    public static String spelledOut(Topic topic) {
        return topic.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static boolean namesItself(Operand.Unit unit) {
        return switch (unit) {
            case MOBJ, THINKER, LINE, SECTOR, PLAYER -> true;
            default -> false;
        };
    }

    Part thinker(int id) {
        return new Part(
                names.thinker(id),
                true,
                id == 0 ? null : Subject.thinker(id).toString(),
                id == 0 ? null : Subject.thinker(id));
    }

    Part of(Event event, int index, Template.Gap gap) {
        int value = gap.calculate(event.get(event.topic().operands().get(index).name()));
        String style = gap.style();
        return switch (event.topic().operands().get(index).unit()) {
            case COUNT, CHOICE ->
                quotes.stream()
                        .map(each -> each.quote(style, event, value))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(Part::value)
                        .orElseGet(() -> number(value, style));
            case BOOL -> pick(value == 0 ? 0 : 1, style.isEmpty() ? "no/yes" : style);
            case LENGTH -> length(event, value, style);
            case RATIO ->
                measured(
                        style.equals("percent")
                                ? Figures.decimal(100 * Fixed.toDouble(value), 0) + "%"
                                : Figures.decimal(Fixed.toDouble(value), 3),
                        value);
            case ANGLE -> angle(value, style);
            case MOBJ, THINKER -> thinker(value);
            case LINE -> value < 0 ? Part.words("no line") : new Part("line " + value, true, null, Subject.line(value));
            case SECTOR ->
                value < 0 ? Part.words("no sector") : new Part("sector " + value, true, null, Subject.sector(value));
            case PLAYER -> new Part(names.player(value), true, null, Subject.player(value));
            case STATE -> new Part(tables.state(value).name(), true, "frame " + value, null);
            case TYPE ->
                new Part(
                        English.inSentence(MobjType.ALL.get(value).title()),
                        true,
                        MobjType.ALL.get(value).doomName(),
                        null);
            case ACTION -> Part.value(Action.ALL.get(value).doomName());
            case SOUND -> Part.value(Sound.ALL.get(value).doomName());
            case WEAPON ->
                Part.value(Weapon.ALL.get(value) == Weapon.BFG ? "BFG" : English.words(Weapon.ALL.get(value)));
            case DIRECTION -> new Part(direction(value), true, "movedir " + value, null);
            case FLAGS -> Part.value(Unit.BITS.raw(value));
        };
    }

    Part number(int value, String style) {
        if (style.startsWith(SIGNED)) {
            return Part.value(Math.abs(value) + " "
                    + pick(value < 0 ? 1 : 0, style.substring(SIGNED.length())).text());
        }
        if (style.contains("/")) {
            return pick(value, style);
        }
        return switch (style) {
            case "" -> Part.value(Integer.toString(value));
            case "hex" -> Part.value(Unit.BITS.raw(value));

            case "orMore" -> chance(draw -> draw >= value);
            case "below" -> chance(draw -> draw < value);
            case "edit" -> Part.words(value < edits.size() ? edits.get(value).text() : "number " + (value + 1));
            case "special" -> {
                LineSpecial special = LineSpecial.of(value);
                yield Part.words("type " + value + (special == null ? "" : ", " + English.inSentence(special.title())));
            }
            default -> Part.value(English.count(value, style));
        };
    }

    /** Counted in the table itself, which repeats some numbers and lacks others. */
    private static Part chance(IntPredicate passes) {
        return Part.value(IntStream.range(0, RandomTable.SIZE)
                        .map(RandomTable::at)
                        .filter(passes)
                        .count() + " in " + RandomTable.SIZE);
    }

    private static Part pick(int choice, String choices) {
        String[] words = choices.split("/", -1);
        return Part.words(choice >= 0 && choice < words.length ? words[choice] : Integer.toString(choice));
    }

    /** A style such as "east/west" gives the size, then the word for its sign. */
    private static Part length(Event event, int value, String style) {
        if (style.contains("/")) {
            return measured(
                    length(Math.abs(value)) + " "
                            + pick(value < 0 ? 1 : 0, style).text(),
                    value);
        }
        return measured(
                style.isEmpty() && wouldLookEqual(event, value)
                        ? Figures.decimal(Fixed.toDouble(value), EXACT_PLACES)
                        : length(value),
                value);
    }

    /** A test that turns on a fraction must not read as "60 is less than 60". */
    private static boolean wouldLookEqual(Event event, int value) {
        return event.kind() == EventKind.TEST
                && event.topic().operands().stream()
                        .filter(operand -> operand.unit() == Operand.Unit.LENGTH)
                        .map(operand -> event.get(operand.name()))
                        .anyMatch(other -> other != value && length(other).equals(length(value)));
    }

    /** A style such as "left/right" gives the smaller turn, then the word for its sign. */
    private static Part angle(int value, String style) {
        double degrees = Angle.toDegrees(value);
        if (style.isEmpty()) {
            return measured(Figures.decimal(degrees, 1) + "°", value);
        }
        String turn = Figures.decimal(Math.min(degrees, 360 - degrees), 1);
        boolean seen = style.startsWith("to its");
        if (seen && (turn.equals("0") || turn.equals("180"))) {
            return measured(turn.equals("0") ? "straight ahead" : "180° round", value);
        }
        return measured(turn + "° " + pick(value < 0 ? 1 : 0, style).text(), value);
    }

    private static Part measured(String text, int raw) {
        return new Part(text, true, Unit.BITS.raw(raw), null);
    }
}
