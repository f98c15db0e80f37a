package org.ticscope.sim.play.players;

import java.util.Map;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.Misc;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Key;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.Subsystem;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Rule;

/** P_TouchSpecialThing. Doom knows an item by its sprite, not by its type. */
public final class Pickups extends Subsystem {
    /** Gives an item's contents, and says whether the item is used up. */
    @FunctionalInterface
    private interface Gift {
        boolean give(Supplies supplies, Player player, boolean dropped);
    }

    private static final Map<String, Gift> GIFTS = Map.ofEntries(
            Map.entry("ARM1", (supplies, player, dropped) -> supplies.armor(player, Misc.GREEN_ARMOR_CLASS)),
            Map.entry("ARM2", (supplies, player, dropped) -> supplies.armor(player, Misc.BLUE_ARMOR_CLASS)),
            Map.entry("BON1", (supplies, player, dropped) -> supplies.boostHealth(player, 1, Misc.MAX_HEALTH)),
            Map.entry("BON2", (supplies, player, dropped) -> supplies.armorBonus(player)),
            Map.entry("SOUL", (supplies, player, dropped) -> supplies.soulsphere(player)),
            Map.entry("MEGA", (supplies, player, dropped) -> supplies.megasphere(player)),
            Map.entry("STIM", (supplies, player, dropped) -> supplies.heal(player, 10)),
            Map.entry("MEDI", (supplies, player, dropped) -> supplies.heal(player, 25)),
            Map.entry("BKEY", key(Key.BLUE_CARD)),
            Map.entry("YKEY", key(Key.YELLOW_CARD)),
            Map.entry("RKEY", key(Key.RED_CARD)),
            Map.entry("BSKU", key(Key.BLUE_SKULL)),
            Map.entry("YSKU", key(Key.YELLOW_SKULL)),
            Map.entry("RSKU", key(Key.RED_SKULL)),
            Map.entry("PINV", power(Power.INVULNERABILITY)),
            Map.entry("PSTR", power(Power.BERSERK)),
            Map.entry("PINS", power(Power.INVISIBILITY)),
            Map.entry("SUIT", power(Power.RADIATION_SUIT)),
            Map.entry("PMAP", power(Power.COMPUTER_MAP)),
            Map.entry("PVIS", power(Power.LIGHT_GOGGLES)),
            Map.entry(
                    "CLIP",
                    (supplies, player, dropped) -> supplies.ammo(player, Ammo.BULLETS.ordinal(), dropped ? 0 : 1)),
            Map.entry("AMMO", ammo(Ammo.BULLETS, 5)),
            Map.entry("ROCK", ammo(Ammo.ROCKETS, 1)),
            Map.entry("BROK", ammo(Ammo.ROCKETS, 5)),
            Map.entry("CELL", ammo(Ammo.CELLS, 1)),
            Map.entry("CELP", ammo(Ammo.CELLS, 5)),
            Map.entry("SHEL", ammo(Ammo.SHELLS, 1)),
            Map.entry("SBOX", ammo(Ammo.SHELLS, 5)),
            Map.entry("BPAK", (supplies, player, dropped) -> supplies.backpack(player)),
            Map.entry("CSAW", weapon(Weapon.CHAINSAW, false)),
            Map.entry("SHOT", weapon(Weapon.SHOTGUN, true)),
            Map.entry("SGN2", weapon(Weapon.SUPER_SHOTGUN, true)),
            Map.entry("MGUN", weapon(Weapon.CHAINGUN, true)),
            Map.entry("LAUN", weapon(Weapon.ROCKET_LAUNCHER, false)),
            Map.entry("PLAS", weapon(Weapon.PLASMA_RIFLE, false)),
            Map.entry("BFUG", weapon(Weapon.BFG, false)));

    private static final int REACH_DOWN = Fixed.of(8);

    private final Supplies supplies = new Supplies(world);

    public Pickups(World world) {
        super(world);
    }

    public void touch(Mobj toucher, Mobj item) {
        int above = item.z - toucher.z;
        if (above > toucher.height || above < -REACH_DOWN || toucher.health <= 0) {
            return;
        }
        String sprite = Tables.SPRITES.get(item.state.sprite());
        Gift gift = GIFTS.get(sprite);
        if (gift == null || !toucher.isPlayer()) {
            world.markInexact(toucher.type.doomName() + " tried to pick up " + item.type.doomName() + " (sprite "
                    + sprite + "), which would crash Doom and is skipped.");
            return;
        }
        Player player = world.players[toucher.player];
        if (probe.test(
                Rule.TAKES_ITEM, gift.give(supplies, player, item.has(Flags.DROPPED)), item.id, item.type.ordinal())) {
            player.items += item.has(Flags.COUNTITEM) ? 1 : 0;
            world.mobjs.remove(item);
        }
    }

    private static Gift key(Key key) {
        return (supplies, player, dropped) -> supplies.key(player, key);
    }

    private static Gift power(Power power) {
        return (supplies, player, dropped) -> supplies.power(player, power);
    }

    private static Gift ammo(Ammo kind, int clips) {
        return (supplies, player, dropped) -> supplies.ammo(player, kind.ordinal(), clips);
    }

    private static Gift weapon(Weapon weapon, boolean halvedWhenDropped) {
        return (supplies, player, dropped) -> supplies.weapon(player, weapon, dropped && halvedWhenDropped);
    }
}
