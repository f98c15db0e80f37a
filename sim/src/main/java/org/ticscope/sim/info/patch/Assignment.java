package org.ticscope.sim.info.patch;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.Sound;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.input.Notice;

/**
 * One "key = value" line of a patch, with the row that it belongs to.
 *
 * @param key in lower case
 */
record Assignment(Section section, int row, String key, int value) {
    /** The fields of DeHackEd's frames, in the order in which the last frame's lie over the fist's. */
    private static final List<String> OVER_THE_FIST =
            List.of("duration", Section.ACTION_KEY, "next frame", "unknown 1", "unknown 2");

    /** Four counts and their four limits lie side by side in a player, and an ammo type may index any of them. */
    private static final int LAST_AMMO_IN_MEMORY = 7;

    String heading() {
        return section == Section.MISC ? section.keyword : section.keyword + " " + row;
    }

    /** The tables after this line. The notices do not say where the line is. */
    Tables applyTo(Tables tables, Consumer<Notice> notices) {
        if (section.overflowsAt(row)) {
            return overflow(tables, notices);
        }
        int field = section.fieldNamed(key);
        if (field < 0) {
            return ignored(tables, notices, "Doom's " + section.keyword + " has no " + PatchText.quote(key));
        }
        if (section == Section.MISC && field == Misc.MONSTERS_INFIGHT.ordinal() && !Misc.isInfightValue(value)) {
            return ignored(tables, notices, "Monsters Infight is 221 for on or 202 for off");
        }
        return switch (section.meaningOf(field)) {
            case NUMBER, FLAGS -> section.set(tables, row, field, value);
            case SPRITE ->
                isBelow(Tables.SPRITES.size())
                        ? section.set(tables, row, field, value)
                        : ignored(tables, notices, "there is no sprite " + value);
            case ACTION ->
                tables.hasState(value)
                        ? section.set(
                                tables,
                                row,
                                field,
                                Tables.STOCK.state(value).action().ordinal())
                        : ignored(tables, notices, "there is no frame " + value + " to take an action from");
            case STATE -> {
                if (!tables.hasState(value)) {
                    notices.accept(
                            Notice.warning("Doom has no frame " + value + ", so play stops if it ever comes to it."));
                }
                yield section.set(tables, row, field, value);
            }
            case SOUND -> {
                if (!isBelow(Sound.ALL.size())) {
                    notices.accept(Notice.warning("Doom has no sound " + value + ", so there is silence."));
                }
                yield section.set(tables, row, field, isBelow(Sound.ALL.size()) ? value : Sound.NONE.ordinal());
            }
            case AMMO_TYPE -> {
                if (!isBelow(LAST_AMMO_IN_MEMORY + 1)) {
                    notices.accept(
                            Notice.notExact("ammo type " + value + " reads unknown memory in Doom. Here it is none."));
                }
                yield section.set(tables, row, field, isBelow(LAST_AMMO_IN_MEMORY + 1) ? value : Ammo.NONE);
            }
        };
    }

    /** DEH_FrameOverflow: DeHackEd's table is one frame short, and the weapons follow it. */
    private Tables overflow(Tables tables, Consumer<Notice> notices) {
        int field = OVER_THE_FIST.indexOf(key);
        if (field < 0) {
            notices.accept(Notice.notExact("frame " + row + " lies past DeHackEd's table, and what its "
                    + PatchText.quote(key) + " overwrites is not known. The line is ignored."));
            return tables;
        }
        String landsOn = Section.WEAPON.fields.get(field);
        notices.accept(Notice.warning("frame " + row + " lies past DeHackEd's table, so this sets the fist's \""
                + landsOn + "\", as in Doom."));
        return new Assignment(Section.WEAPON, Weapon.FIST.ordinal(), landsOn.toLowerCase(Locale.ROOT), value)
                .applyTo(tables, notices);
    }

    private boolean isBelow(int count) {
        return value >= 0 && value < count;
    }

    private static Tables ignored(Tables tables, Consumer<Notice> notices, String reason) {
        notices.accept(Notice.warning(reason + ", so this line is ignored."));
        return tables;
    }
}
