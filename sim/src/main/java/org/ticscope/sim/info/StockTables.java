package org.ticscope.sim.info;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Reads Doom's own tables from the bundled data files. */
final class StockTables {
    private final Map<String, Integer> numbers = new HashMap<>();

    private StockTables() {}

    static List<String> spriteNames() {
        List<String> names = new ArrayList<>();
        for (String[] row : rows("sprites.tsv")) {
            names.add(row[1]);
        }
        return List.copyOf(names);
    }

    static Tables read(List<String> sprites) {
        var reader = new StockTables();
        State[] states = reader.states(sprites);
        AmmoInfo[] ammo = {new AmmoInfo(200, 10), new AmmoInfo(50, 4), new AmmoInfo(300, 20), new AmmoInfo(50, 1)};
        int[] misc = new int[Misc.values().length];
        for (Misc setting : Misc.values()) {
            misc[setting.ordinal()] = setting.stock();
        }
        return new Tables(states, reader.types(), reader.weapons(), ammo, misc);
    }

    private State[] states(List<String> sprites) {
        List<String[]> rows = rows("states.tsv");
        for (String[] row : rows) {
            numbers.put(row[1], Integer.valueOf(row[0]));
        }
        for (int i = 0; i < sprites.size(); i++) {
            numbers.put(sprites.get(i), i);
        }
        for (Action action : Action.ALL) {
            numbers.put(action.doomName(), action.ordinal());
        }
        State[] states = new State[rows.size()];
        for (int i = 0; i < states.length; i++) {
            String[] row = rows.get(i);
            states[i] = new State(
                    i,
                    row[1],
                    number(row[2]),
                    number(row[3]),
                    number(row[4]) != 0,
                    number(row[5]),
                    Action.ALL.get(number(row[6])),
                    number(row[7]),
                    0,
                    0);
        }
        return states;
    }

    private MobjInfo[] types() {
        for (Sound sound : Sound.ALL) {
            numbers.put(sound.doomName(), sound.ordinal());
        }
        for (int bit = 0; bit < Flags.NAMES.size(); bit++) {
            numbers.put(Flags.NAMES.get(bit), 1 << bit);
        }
        List<String[]> rows = rows("mobjinfo.tsv");
        MobjInfo[] types = new MobjInfo[rows.size()];
        for (MobjType type : MobjType.ALL) {
            int[] values = new int[MobjField.ALL.size()];
            for (int column = 0; column < values.length; column++) {
                for (String part : rows.get(type.ordinal())[column + 2].split("\\|", -1)) {
                    values[column] |= number(part);
                }
            }
            types[type.ordinal()] = MobjInfo.of(type, values);
        }
        return types;
    }

    private WeaponInfo[] weapons() {
        List<WeaponInfo> weapons = new ArrayList<>();
        for (String[] row : rows("weapons.tsv")) {
            int ammo = row[2].equals("-")
                    ? Ammo.NONE
                    : Ammo.valueOf(row[2].toUpperCase(Locale.ROOT)).ordinal();
            weapons.add(new WeaponInfo(
                    ammo, number(row[3]), number(row[4]), number(row[5]), number(row[6]), number(row[7])));
        }
        return weapons.toArray(new WeaponInfo[0]);
    }

    private int number(String cell) {
        Integer named = numbers.get(cell);
        return named != null ? named : Integer.parseInt(cell);
    }

    /** The rows below the heading. */
    private static List<String[]> rows(String name) {
        try (InputStream in = Objects.requireNonNull(StockTables.class.getResourceAsStream(name), name)) {
            String[] lines = new String(in.readAllBytes(), StandardCharsets.US_ASCII)
                    .strip()
                    .split("\n", -1);
            List<String[]> rows = new ArrayList<>();
            for (int i = 1; i < lines.length; i++) {
                rows.add(lines[i].split("\t", -1));
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
