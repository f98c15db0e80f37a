package org.ticscope.sim.info.patch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.AmmoInfo;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.State;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.info.WeaponInfo;
import org.ticscope.sim.text.English;

/** The tables that a patch can change, each as numbered rows of named numbers. The reader and writer share this view. */
public enum Section {
    THING("Thing", 1, MobjType.ALL.size(), thingFields()),
    FRAME(
            "Frame",
            0,
            Tables.STOCK.stateCount(),
            List.of("Sprite number", "Sprite subnumber", "Duration", "Next frame", "Unknown 1", "Unknown 2")),
    /** A frame's action. Its value here is the ordinal of an {@link Action}. */
    POINTER("Pointer", 0, Tables.STOCK.stateCount(), List.of("Codep Frame")),
    AMMO("Ammo", 0, Ammo.ALL.size(), List.of("Max ammo", "Per ammo")),
    /** DeHackEd has "select" and "deselect" the wrong way round. */
    WEAPON(
            "Weapon",
            0,
            Weapon.ALL.size(),
            List.of("Ammo type", "Deselect frame", "Select frame", "Bobbing frame", "Shooting frame", "Firing frame")),
    MISC("Misc", 0, 1, miscFields());

    /** The bit of a frame's "sprite subnumber" that lights it fully. */
    static final int BRIGHT = 0x8000;

    static final String ACTION_KEY = "codep frame";

    final String keyword;
    final int firstRow;
    final int lastRow;
    final List<String> fields;

    Section(String keyword, int firstRow, int rowCount, List<String> fields) {
        this.keyword = keyword;
        this.firstRow = firstRow;
        this.lastRow = firstRow + rowCount - 1;
        this.fields = fields;
    }

    static @Nullable Section named(String keyword) {
        return Arrays.stream(values())
                .filter(section -> section.keyword.equalsIgnoreCase(keyword))
                .findFirst()
                .orElse(null);
    }

    /** A frame that has this action in Doom: a pointer names an action by one. */
    static int stockFrameWith(Action action) {
        return IntStream.range(0, Tables.STOCK.stateCount())
                .filter(frame -> Tables.STOCK.state(frame).action() == action)
                .findFirst()
                .orElseThrow();
    }

    boolean has(int row) {
        return row >= firstRow && row <= lastRow;
    }

    /** Whether a patch to this row lands elsewhere, as one to the last frame does. */
    boolean overflowsAt(int row) {
        return this == FRAME && row == lastRow;
    }

    /** The index of a field, or -1. */
    int fieldNamed(String key) {
        return IntStream.range(0, fields.size())
                .filter(field -> fields.get(field).equalsIgnoreCase(key))
                .findFirst()
                .orElse(-1);
    }

    /** What a field's number stands for. */
    enum Meaning {
        NUMBER,
        STATE,
        SOUND,
        FLAGS,
        SPRITE,
        ACTION,
        AMMO_TYPE
    }

    Meaning meaningOf(int field) {
        return switch (this) {
            case THING -> meaningOf(MobjField.ALL.get(field));
            case FRAME ->
                field == 0 ? Meaning.SPRITE : fields.get(field).equals("Next frame") ? Meaning.STATE : Meaning.NUMBER;
            case POINTER -> Meaning.ACTION;
            case WEAPON -> field == 0 ? Meaning.AMMO_TYPE : Meaning.STATE;
            case AMMO, MISC -> Meaning.NUMBER;
        };
    }

    private static Meaning meaningOf(MobjField field) {
        if (field == MobjField.FLAGS) {
            return Meaning.FLAGS;
        }
        return field.isState() ? Meaning.STATE : field.isSound() ? Meaning.SOUND : Meaning.NUMBER;
    }

    /** One number for each field of a row. */
    int[] get(Tables tables, int row) {
        return switch (this) {
            case THING -> {
                MobjInfo info = tables.info(MobjType.ALL.get(row - 1));
                yield MobjField.ALL.stream().mapToInt(info::get).toArray();
            }
            case FRAME -> {
                State state = tables.state(row);
                yield new int[] {
                    state.sprite(),
                    state.frame() | (state.bright() ? BRIGHT : 0),
                    state.tics(),
                    state.next(),
                    state.misc1(),
                    state.misc2()
                };
            }
            case POINTER -> new int[] {tables.state(row).action().ordinal()};
            case AMMO -> {
                AmmoInfo ammo = tables.ammo(Ammo.ALL.get(row));
                yield new int[] {ammo.max(), ammo.perClip()};
            }
            case WEAPON -> {
                WeaponInfo weapon = tables.weapon(Weapon.ALL.get(row));
                yield new int[] {
                    weapon.ammo(),
                    weapon.upState(),
                    weapon.downState(),
                    weapon.readyState(),
                    weapon.attackState(),
                    weapon.flashState()
                };
            }
            case MISC -> Arrays.stream(Misc.values()).mapToInt(tables::misc).toArray();
        };
    }

    Tables set(Tables tables, int row, int field, int value) {
        return switch (this) {
            case THING -> tables.with(tables.info(MobjType.ALL.get(row - 1)).with(MobjField.ALL.get(field), value));
            case FRAME -> {
                int[] v = changedRow(tables, row, field, value);
                State old = tables.state(row);
                yield tables.with(new State(
                        row,
                        old.name(),
                        v[0],
                        v[1] & ~BRIGHT,
                        (v[1] & BRIGHT) != 0,
                        v[2],
                        old.action(),
                        v[3],
                        v[4],
                        v[5]));
            }
            case POINTER -> tables.with(tables.state(row).withAction(Action.ALL.get(value)));
            case AMMO -> {
                int[] v = changedRow(tables, row, field, value);
                yield tables.with(Ammo.ALL.get(row), new AmmoInfo(v[0], v[1]));
            }
            case WEAPON -> {
                int[] v = changedRow(tables, row, field, value);
                yield tables.with(Weapon.ALL.get(row), new WeaponInfo(v[0], v[1], v[2], v[3], v[4], v[5]));
            }
            case MISC -> tables.with(Misc.values()[field], value);
        };
    }

    private int[] changedRow(Tables tables, int row, int field, int value) {
        int[] values = get(tables, row);
        values[field] = value;
        return values;
    }

    /** What people call a row, such as "Imp" or "S_TROO_ATK3". */
    String titleOf(int row) {
        return switch (this) {
            case THING -> MobjType.ALL.get(row - 1).title();
            case FRAME, POINTER -> Tables.STOCK.state(row).name();
            case AMMO -> English.words(Ammo.ALL.get(row));
            case WEAPON -> English.words(Weapon.ALL.get(row));
            case MISC -> "settings";
        };
    }

    private static List<String> thingFields() {
        List<String> names = new ArrayList<>();
        for (MobjField field : MobjField.ALL) {
            names.add(field.dehackedName());
        }
        return names;
    }

    private static List<String> miscFields() {
        List<String> names = new ArrayList<>();
        for (Misc setting : Misc.values()) {
            names.add(setting.dehackedName());
        }
        return names;
    }
}
