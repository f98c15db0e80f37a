package org.ticscope.sim.play.sectors;

import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Power;
import org.ticscope.sim.play.Sector;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Roll;
import org.ticscope.sim.probe.Rule;

/** Sector specials: what they start when a level loads, and what they do to a player who stands on them. */
public final class SectorEffects {
    static final int SECRET = 9;

    /** The floor that hurts until the level ends, on which nobody can die. */
    public static final int FATAL_EXIT = 11;

    private static final int STROBING_SLIME = 4;
    private static final int SUIT_LEAK_CHANCE = 5;

    private SectorEffects() {}

    /** P_SpawnSpecials. */
    public static void start(World world) {
        for (Sector sector : world.level.sectors) {
            int special = sector.special;
            switch (special) {
                case 1 -> Light.start(world, sector, Light.Kind.FLASH, false);
                case 2, STROBING_SLIME, 13 -> Light.start(world, sector, Light.Kind.FAST_STROBE, special == 13);
                case 3, 12 -> Light.start(world, sector, Light.Kind.SLOW_STROBE, special == 12);
                case 8 -> Light.start(world, sector, Light.Kind.GLOW, false);
                case 17 -> Light.start(world, sector, Light.Kind.FIRE, false);
                case 10 -> Door.closeInHalfAMinute(world, sector);
                case 14 -> Door.openInFiveMinutes(world, sector);
                default -> world.level.totalSecrets += special == SECRET ? 1 : 0;
            }
            if (special == STROBING_SLIME) {
                sector.special = special;
            } else if (special == 10 || special == 14) {
                sector.special = 0;
            }
        }
    }

    /** P_PlayerInSpecialSector. Monsters feel none of this. */
    public static void affect(World world, Player player) {
        Sector sector = world.level.sectorOf(player.body());
        if (sector.special == 0 || player.body().z != sector.floor) {
            return;
        }
        boolean suited = player.has(Power.RADIATION_SUIT);
        switch (sector.special) {
            case 7 -> burn(world, player, !suited, 5);
            case 5 -> burn(world, player, !suited, 10);
            case 16, STROBING_SLIME ->
                burn(
                        world,
                        player,
                        !suited || world.probe.below(Rule.SUIT_LEAKS, world.random(Roll.SUIT_LEAK), SUIT_LEAK_CHANCE),
                        20);
            case SECRET -> {
                player.secrets++;
                sector.special = 0;
                world.probe.note(Fact.SECRET_FOUND, player.number, sector.number);
            }
            case FATAL_EXIT -> {
                player.godMode = false;
                burn(world, player, true, 20);
                if (player.health <= 10) {
                    world.flow.exit(false);
                }
            }
            default ->
                world.markInexact("A player stood in sector " + sector.number + ", of unknown type " + sector.special
                        + ", at which Doom stops with an error.");
        }
    }

    private static void burn(World world, Player player, boolean exposed, int damage) {
        if (exposed && world.probe.test(Rule.FLOOR_BURNS_NOW, (world.level.time & 31) == 0, world.level.time, damage)) {
            world.damage.deal(player.body(), null, null, damage);
        }
    }
}
