package org.ticscope.sim.info;

import java.util.List;
import java.util.Optional;
import org.ticscope.sim.math.Fixed;

/** The tables in force. Immutable and shared between worlds: a patch or an edit makes a new one. */
public final class Tables {
    public static final List<String> SPRITES = StockTables.spriteNames();

    /** Doom 1.9, unpatched. */
    public static final Tables STOCK = StockTables.read(SPRITES);

    private final State[] states;
    private final MobjInfo[] types;
    private final WeaponInfo[] weapons;
    private final AmmoInfo[] ammo;
    private final int[] misc;

    Tables(State[] states, MobjInfo[] types, WeaponInfo[] weapons, AmmoInfo[] ammo, int[] misc) {
        this.states = states;
        this.types = types;
        this.weapons = weapons;
        this.ammo = ammo;
        this.misc = misc;
    }

    public int stateCount() {
        return states.length;
    }

    public boolean hasState(int number) {
        return number >= 0 && number < states.length;
    }

    /** A patch may point at a frame that is not there. That gives a stand-in to show, which play never enters. */
    public State state(int number) {
        return hasState(number)
                ? states[number]
                : new State(number, "missing frame " + number, 0, 0, false, -1, Action.NONE, StateId.NULL, 0, 0);
    }

    /** Finds a state by Doom's name in any case, with or without its "S_". */
    public Optional<State> stateNamed(String name) {
        String prefixed = "S_" + name;
        for (State state : states) {
            if (state.name().equalsIgnoreCase(name) || state.name().equalsIgnoreCase(prefixed)) {
                return Optional.of(state);
            }
        }
        return Optional.empty();
    }

    public MobjInfo info(MobjType type) {
        return types[type.ordinal()];
    }

    /** The first type that a map places by this number. */
    public Optional<MobjInfo> withEditorNumber(int editorNumber) {
        for (MobjInfo info : types) {
            if (info.editorNumber() == editorNumber) {
                return Optional.of(info);
            }
        }
        return Optional.empty();
    }

    public WeaponInfo weapon(Weapon weapon) {
        return weapons[weapon.ordinal()];
    }

    public AmmoInfo ammo(Ammo kind) {
        return ammo[kind.ordinal()];
    }

    public int misc(Misc setting) {
        return misc[setting.ordinal()];
    }

    public Tables with(State state) {
        return new Tables(replace(states, state.number(), state), types, weapons, ammo, misc);
    }

    public Tables with(MobjInfo info) {
        return new Tables(states, replace(types, info.type().ordinal(), info), weapons, ammo, misc);
    }

    public Tables with(Weapon weapon, WeaponInfo info) {
        return new Tables(states, types, replace(weapons, weapon.ordinal(), info), ammo, misc);
    }

    public Tables with(Ammo kind, AmmoInfo info) {
        return new Tables(states, types, weapons, replace(ammo, kind.ordinal(), info), misc);
    }

    public Tables with(Misc setting, int value) {
        int[] changed = misc.clone();
        changed[setting.ordinal()] = value;
        return new Tables(states, types, weapons, ammo, changed);
    }

    /** G_InitNew, for -fast and Nightmare: demons at double speed, and three kinds of faster fireball. */
    public Tables withFastMonsters() {
        Tables fast = this;
        for (int number = StateId.SARG_RUN1; number <= StateId.SARG_PAIN2; number++) {
            fast = fast.with(state(number).withTics(state(number).tics() >> 1));
        }
        for (MobjType shot : List.of(MobjType.BRUISERSHOT, MobjType.HEADSHOT, MobjType.TROOPSHOT)) {
            fast = fast.with(info(shot).with(MobjField.SPEED, Fixed.of(20)));
        }
        return fast;
    }

    private static <T> T[] replace(T[] rows, int index, T row) {
        T[] changed = rows.clone();
        changed[index] = row;
        return changed;
    }
}
