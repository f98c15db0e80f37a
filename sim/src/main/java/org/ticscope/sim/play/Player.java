package org.ticscope.sim.play;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.wad.GameOptions;
import org.ticscope.sim.wad.TicCommand;

/** What a player has beyond a body (player_t). What only the first-person view needs is left out. */
public final class Player {
    /** Where a player stands between life and death. */
    public enum Life {
        ALIVE,
        DEAD,
        AWAITING_REBIRTH
    }

    /** From 0. */
    public final int number;

    public final boolean inGame;
    public Life life = Life.AWAITING_REBIRTH;
    public @Nullable Mobj mobj;
    public @Nullable Mobj attacker;
    public TicCommand command = TicCommand.IDLE;
    public int health;
    public int armor;

    /** 1 absorbs a third of damage, and 2 a half. */
    public int armorClass;

    /** Indexed by {@link Power}, {@link Key}, {@code Weapon} and {@code Ammo} ordinals. */
    public final int[] powers = new int[Power.values().length];

    public final boolean[] keys = new boolean[Key.values().length];
    public final boolean[] weapons = new boolean[Weapon.ALL.size()];
    public final int[] ammo = new int[Ammo.ALL.size()];
    public final int[] maxAmmo = new int[Ammo.ALL.size()];

    /** How often this player has killed each player. */
    public final int[] frags = new int[GameOptions.MAX_PLAYERS];

    public boolean backpack;
    public Weapon readyWeapon = Weapon.PISTOL;
    public @Nullable Weapon pendingWeapon;
    public final WeaponSprite gun = new WeaponSprite();
    public final WeaponSprite flash = new WeaponSprite();

    /** How far the weapon sways, in fixed point. */
    public int bob;

    /** Shots since the trigger was pressed. Only the first is dead on. */
    public int refire;

    public boolean attackHeld;
    public boolean useHeld;

    /** The two cheats. Only an edit sets them. */
    public boolean godMode;

    public boolean noClip;
    public int kills;
    public int items;
    public int secrets;

    Player(int number, boolean inGame) {
        this.number = number;
        this.inGame = inGame;
    }

    Player(Player original, Twins twins) {
        this(original.number, original.inGame);
        life = original.life;
        mobj = twins.ofNullable(original.mobj);
        attacker = twins.ofNullable(original.attacker);
        command = original.command;
        health = original.health;
        armor = original.armor;
        armorClass = original.armorClass;
        System.arraycopy(original.powers, 0, powers, 0, powers.length);
        System.arraycopy(original.keys, 0, keys, 0, keys.length);
        System.arraycopy(original.weapons, 0, weapons, 0, weapons.length);
        System.arraycopy(original.ammo, 0, ammo, 0, ammo.length);
        System.arraycopy(original.maxAmmo, 0, maxAmmo, 0, maxAmmo.length);
        System.arraycopy(original.frags, 0, frags, 0, frags.length);
        backpack = original.backpack;
        readyWeapon = original.readyWeapon;
        pendingWeapon = original.pendingWeapon;
        gun.copyFrom(original.gun);
        flash.copyFrom(original.flash);
        bob = original.bob;
        refire = original.refire;
        attackHeld = original.attackHeld;
        useHeld = original.useHeld;
        godMode = original.godMode;
        noClip = original.noClip;
        kills = original.kills;
        items = original.items;
        secrets = original.secrets;
    }

    /** The body of a player who is in the game. */
    public Mobj body() {
        return Objects.requireNonNull(mobj, "the player has no body");
    }

    public boolean has(Power power) {
        return powers[power.ordinal()] != 0;
    }

    public boolean has(Key key) {
        return keys[key.ordinal()];
    }

    public boolean has(Weapon weapon) {
        return weapons[weapon.ordinal()];
    }

    public int ammo(Ammo kind) {
        return ammo[kind.ordinal()];
    }
}
