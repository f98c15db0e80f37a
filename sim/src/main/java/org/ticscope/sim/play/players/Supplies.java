package org.ticscope.sim.play.players;

import java.util.List;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.play.Key;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.GameOptions;

/** Giving things to a player. Each method says whether the player had any use for it. */
final class Supplies extends Subsystem {
    private static final int FULL_HEALTH = 100;

    /** The weapons that a player with empty hands takes up on finding each kind of ammunition, best first. */
    private static final List<List<Weapon>> USERS_OF_AMMO = List.of(
            List.of(Weapon.CHAINGUN, Weapon.PISTOL),
            List.of(Weapon.SHOTGUN),
            List.of(Weapon.PLASMA_RIFLE),
            List.of(Weapon.ROCKET_LAUNCHER));

    Supplies(World world) {
        super(world);
    }

    /** P_GiveAmmo. No clips means half a clip. */
    boolean ammo(Player player, int type, int clips) {
        if (type >= Ammo.ALL.size() && type != Ammo.NONE) {
            world.markInexact("A weapon with ammo type " + type + " was picked up; what Doom does then is not known.");
        }
        if (type >= Ammo.ALL.size() || player.ammo[type] == player.maxAmmo[type]) {
            return false;
        }
        Ammo kind = Ammo.ALL.get(type);
        int perClip = world.tables.ammo(kind).perClip();
        int rounds = clips == 0 ? perClip / 2 : clips * perClip;
        boolean doubled = world.options.skill() == GameOptions.BABY || world.options.skill() == GameOptions.NIGHTMARE;
        if (player.ammo[type] == 0) {
            takeUpWeaponFor(player, kind);
        }
        player.ammo[type] = Math.min(player.maxAmmo[type], player.ammo[type] + (doubled ? 2 * rounds : rounds));
        return true;
    }

    private static void takeUpWeaponFor(Player player, Ammo kind) {
        boolean beatsPistol = kind == Ammo.SHELLS || kind == Ammo.CELLS;
        if (player.readyWeapon == Weapon.FIST || (player.readyWeapon == Weapon.PISTOL && beatsPistol)) {
            USERS_OF_AMMO.get(kind.ordinal()).stream()
                    .filter(weapon -> weapon == Weapon.PISTOL || player.has(weapon))
                    .findFirst()
                    .ifPresent(weapon -> player.pendingWeapon = weapon);
        }
    }

    /** P_GiveWeapon. In co-op and the first kind of deathmatch a placed weapon stays for the others. */
    boolean weapon(Player player, Weapon weapon, boolean dropped) {
        boolean stays = world.options.netGame() && world.options.deathmatch() != 2 && !dropped;
        boolean isNew = !player.has(weapon);
        if (stays && !isNew) {
            return false;
        }
        int placedClips = stays && world.options.deathmatch() != 0 ? 5 : 2;
        boolean tookAmmo = ammo(player, world.tables.weapon(weapon).ammo(), dropped ? 1 : placedClips);
        if (isNew) {
            player.weapons[weapon.ordinal()] = true;
            player.pendingWeapon = weapon;
        }
        return !stays && (isNew || tookAmmo);
    }

    boolean backpack(Player player) {
        for (Ammo kind : Ammo.ALL) {
            player.maxAmmo[kind.ordinal()] *= player.backpack ? 1 : 2;
            ammo(player, kind.ordinal(), 1);
        }
        player.backpack = true;
        return true;
    }

    /** P_GiveBody. */
    boolean heal(Player player, int points) {
        return player.health < FULL_HEALTH && setHealth(player, Math.min(FULL_HEALTH, player.health + points));
    }

    /** Bonuses are always taken, and go past full health. */
    boolean boostHealth(Player player, int points, Misc limit) {
        return setHealth(player, Math.min(world.tables.misc(limit), player.health + points));
    }

    private static boolean setHealth(Player player, int health) {
        player.health = health;
        player.body().health = health;
        return true;
    }

    boolean soulsphere(Player player) {
        return boostHealth(player, world.tables.misc(Misc.SOULSPHERE_HEALTH), Misc.MAX_SOULSPHERE);
    }

    boolean megasphere(Player player) {
        if (!world.content.isDoom2()) {
            return false;
        }
        wear(player, 2);
        return setHealth(player, world.tables.misc(Misc.MEGASPHERE_HEALTH));
    }

    boolean armor(Player player, Misc armorClass) {
        return wear(player, world.tables.misc(armorClass));
    }

    /** P_GiveArmor. */
    private static boolean wear(Player player, int armorClass) {
        if (player.armor >= 100 * armorClass) {
            return false;
        }
        player.armorClass = armorClass;
        player.armor = 100 * armorClass;
        return true;
    }

    boolean armorBonus(Player player) {
        player.armor = Math.min(world.tables.misc(Misc.MAX_ARMOR), player.armor + 1);
        if (player.armorClass == 0) {
            player.armorClass = 1;
        }
        return true;
    }

    /** P_GiveCard. In a network game keys stay for the others. */
    boolean key(Player player, Key key) {
        player.keys[key.ordinal()] = true;
        return !world.options.netGame();
    }

    /** P_GivePower. */
    boolean power(Player player, Power power) {
        if (power == Power.COMPUTER_MAP && player.has(power)) {
            return false;
        }
        player.powers[power.ordinal()] = power.tics();
        if (power == Power.INVISIBILITY) {
            player.body().flags |= Flags.SHADOW;
        }
        if (power == Power.BERSERK) {
            heal(player, FULL_HEALTH);
            if (player.readyWeapon != Weapon.FIST) {
                player.pendingWeapon = Weapon.FIST;
            }
        }
        return true;
    }
}
