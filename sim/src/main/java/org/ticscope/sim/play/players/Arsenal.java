package org.ticscope.sim.play.players;

import java.util.List;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;

/** Which weapon a player gets: by key, or when the ammunition runs out. */
final class Arsenal {
    /** A weapon is fallen back on when it is owned and there is more than this of its usual ammunition. */
    private record Fallback(Weapon weapon, Ammo ammo, int moreThan) {}

    private static final List<Fallback> FALLBACKS = List.of(
            new Fallback(Weapon.PLASMA_RIFLE, Ammo.CELLS, 0),
            new Fallback(Weapon.SUPER_SHOTGUN, Ammo.SHELLS, 2),
            new Fallback(Weapon.CHAINGUN, Ammo.BULLETS, 0),
            new Fallback(Weapon.SHOTGUN, Ammo.SHELLS, 0),
            new Fallback(Weapon.PISTOL, Ammo.BULLETS, 0),
            new Fallback(Weapon.CHAINSAW, Ammo.BULLETS, Integer.MIN_VALUE),
            new Fallback(Weapon.ROCKET_LAUNCHER, Ammo.ROCKETS, 0),
            new Fallback(Weapon.BFG, Ammo.CELLS, 40));

    private Arsenal() {}

    /** The order of preference in P_CheckAmmo. */
    static Weapon fallback(Content content, Player player) {
        for (Fallback choice : FALLBACKS) {
            boolean owned = choice.weapon == Weapon.PISTOL || player.has(choice.weapon);
            int ammo = player.ammo(choice.ammo);
            // A patch can drive a count below zero, which Doom's test for "any" takes as some.
            if (owned
                    && exists(content, choice.weapon)
                    && (choice.moreThan == 0 ? ammo != 0 : ammo > choice.moreThan)) {
                return choice.weapon;
            }
        }
        return Weapon.FIST;
    }

    /** Two keys serve two weapons each. */
    static Weapon forKey(Content content, Player player, int key) {
        Weapon weapon = Weapon.ALL.get(key);
        if (weapon == Weapon.FIST
                && player.has(Weapon.CHAINSAW)
                && !(player.readyWeapon == Weapon.CHAINSAW && player.has(Power.BERSERK))) {
            return Weapon.CHAINSAW;
        }
        if (weapon == Weapon.SHOTGUN
                && content.isDoom2()
                && player.has(Weapon.SUPER_SHOTGUN)
                && player.readyWeapon != Weapon.SUPER_SHOTGUN) {
            return Weapon.SUPER_SHOTGUN;
        }
        return weapon;
    }

    static boolean exists(Content content, Weapon weapon) {
        return switch (weapon) {
            case PLASMA_RIFLE, BFG -> content.edition() != Content.Edition.SHAREWARE;
            case SUPER_SHOTGUN -> content.isDoom2();
            default -> true;
        };
    }

    /** The count at an ammo type. Types past the fourth, which a patch can give, land on the limits that follow in memory. */
    static int rounds(Player player, int type) {
        return type < player.ammo.length ? player.ammo[type] : player.maxAmmo[type % player.ammo.length];
    }

    /** DecreaseAmmo. */
    static void spend(Player player, int type, int rounds) {
        (type < player.ammo.length ? player.ammo : player.maxAmmo)[type % player.ammo.length] -= rounds;
    }
}
