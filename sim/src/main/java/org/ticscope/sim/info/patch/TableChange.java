package org.ticscope.sim.info.patch;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;

/**
 * One number that differs between two sets of tables.
 *
 * @param row DeHackEd's number for the thing, frame, ammo or weapon
 * @param field an index among the section's fields; for a thing, the ordinal of a {@code MobjField}
 */
public record TableChange(Section section, int row, int field, int before, int after) {
    /** Every difference, in the order in which a patch lists them. Empty when the tables are the same. */
    public static List<TableChange> between(Tables before, Tables after) {
        List<TableChange> differences = new ArrayList<>();
        for (Section section : Section.values()) {
            for (int row = section.firstRow; row <= section.lastRow; row++) {
                int[] was = section.get(before, row);
                int[] is = section.get(after, row);
                for (int field = 0; field < was.length; field++) {
                    if (was[field] != is[field]) {
                        differences.add(new TableChange(section, row, field, was[field], is[field]));
                    }
                }
            }
        }
        return differences;
    }

    /** Such as "Thing 12 (Imp)" or "Frame 454 (S_TROO_ATK3)". */
    public String subject() {
        return (section == Section.POINTER ? Section.FRAME : section).keyword + " " + row + " (" + section.titleOf(row)
                + ")";
    }

    /** The field's name in DeHackEd, such as "Hit points". */
    public String fieldName() {
        return section == Section.POINTER ? "Action" : section.fields.get(field);
    }

    public String beforeText() {
        return inWords(before);
    }

    public String afterText() {
        return inWords(after);
    }

    /** The whole difference as one line. */
    public String describe() {
        return subject() + ": " + fieldName() + " " + beforeText() + " -> " + afterText();
    }

    private String inWords(int value) {
        return switch (section.meaningOf(field)) {
            case STATE -> Tables.STOCK.state(value).name() + " (" + value + ")";
            case SOUND -> Sound.ALL.get(value).doomName() + " (" + value + ")";
            case SPRITE -> Tables.SPRITES.get(value) + " (" + value + ")";
            case ACTION ->
                Action.ALL.get(value) == Action.NONE
                        ? "none"
                        : Action.ALL.get(value).doomName();
            case AMMO_TYPE ->
                value < Ammo.ALL.size()
                        ? English.words(Ammo.ALL.get(value))
                        : value == Ammo.NONE ? "none" : "type " + value;
            case FLAGS ->
                value == 0
                        ? "none"
                        : IntStream.range(0, Integer.SIZE)
                                .filter(bit -> (value >> bit & 1) != 0)
                                .mapToObj(bit -> bit < Flags.NAMES.size() ? Flags.NAMES.get(bit) : "bit " + bit)
                                .collect(Collectors.joining("+"));
            case NUMBER ->
                isFixedPoint(value)
                        ? BigDecimal.valueOf(value / (double) Fixed.of(1))
                                        .stripTrailingZeros()
                                        .toPlainString() + " units (" + value + ")"
                        : Integer.toString(value);
        };
    }

    /** A missile's speed is fixed point and a walker's is not, which only its size tells. */
    private boolean isFixedPoint(int value) {
        MobjField column = section == Section.THING ? MobjField.ALL.get(field) : null;
        return column == MobjField.RADIUS
                || column == MobjField.HEIGHT
                || (column == MobjField.SPEED && value >= Fixed.of(1));
    }
}
