package org.ticscope.sim.debug.edit;

import java.util.Arrays;
import java.util.List;
import org.ticscope.sim.info.Ammo;
import org.ticscope.sim.info.Weapon;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/**
 * Brings a player into the first level with what they carried out of an earlier one.
 *
 * @param ammo the rounds of each kind, and {@code maxAmmo} their limits
 * @param bob the weapon's sway, and {@code attackHeld} and {@code useHeld} the buttons, as the last level left them
 */
public record StartCarrying(
        int player,
        int health,
        int armor,
        int armorClass,
        List<Weapon> weapons,
        Weapon inHand,
        List<Integer> ammo,
        List<Integer> maxAmmo,
        boolean backpack,
        int bob,
        boolean attackHeld,
        boolean useHeld)
        implements Change {
    /** All that a player has between two levels. */
    public static StartCarrying of(Player player) {
        return new StartCarrying(
                player.number,
                player.health,
                player.armor,
                player.armorClass,
                Weapon.ALL.stream().filter(player::has).toList(),
                player.readyWeapon,
                Arrays.stream(player.ammo).boxed().toList(),
                Arrays.stream(player.maxAmmo).boxed().toList(),
                player.backpack,
                player.bob,
                player.attackHeld,
                player.useHeld);
    }

    @Override
    public void apply(World world) {
        if (player < 0
                || player >= world.players.length
                || ammo.size() != Ammo.ALL.size()
                || maxAmmo.size() != ammo.size()) {
            throw new BadInputException("what is carried needs a player from 0 to 3, and four kinds of ammunition");
        }
        Player carrier = world.players[player];
        carrier.life = Player.Life.ALIVE;
        carrier.health = health;
        carrier.armor = armor;
        carrier.armorClass = armorClass;
        Weapon.ALL.forEach(weapon -> carrier.weapons[weapon.ordinal()] = weapons.contains(weapon));
        carrier.readyWeapon = inHand;
        Arrays.setAll(carrier.ammo, ammo::get);
        Arrays.setAll(carrier.maxAmmo, maxAmmo::get);
        carrier.backpack = backpack;
        carrier.bob = bob;
        carrier.attackHeld = attackHeld;
        carrier.useHeld = useHeld;
    }

    @Override
    public boolean precedesLoading() {
        return true;
    }

    @Override
    public String describe(World world) {
        return "Player " + (player + 1) + " arrives with " + health + " health, " + armor + " armour and "
                + English.count(weapons.size(), "weapon");
    }
}
