package org.ticscope.sim.play.sectors;

import org.jspecify.annotations.Nullable;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Key;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;

/** One line type: what sets it off, who may, and what it does. */
public record LineSpecial(
        int number, Trigger trigger, boolean repeats, Users users, Lock lock, String title, Effect effect) {
    /** What sets a line off, with the letter that map editors use. */
    public enum Trigger {
        /** W: crossing it. */
        WALK,
        /** S: using it, which works on the tagged sectors. */
        SWITCH,
        /** G: shooting it. */
        GUN,
        /** D: using it, which works on the sector behind it. */
        DOOR
    }

    /** Who can set it off. */
    public enum Users {
        PLAYERS,
        MONSTERS,
        BOTH
    }

    /** The key that it needs. */
    public enum Lock {
        NONE,
        BLUE,
        YELLOW,
        RED;

        boolean opensFor(Player player) {
            return switch (this) {
                case NONE -> true;
                case BLUE -> player.has(Key.BLUE_CARD) || player.has(Key.BLUE_SKULL);
                case YELLOW -> player.has(Key.YELLOW_CARD) || player.has(Key.YELLOW_SKULL);
                case RED -> player.has(Key.RED_CARD) || player.has(Key.RED_SKULL);
            };
        }
    }

    /** What it does. False if there was nothing to do it to. */
    @FunctionalInterface
    public interface Effect {
        boolean apply(World world, Line line, Mobj user, boolean fromBehind);
    }

    /** The line type with this number, or null where Doom has none that acts. */
    public static @Nullable LineSpecial of(int number) {
        return LineTypes.get(number);
    }

    /** Whether it opens or closes a door. */
    public boolean isDoor() {
        return title.startsWith("Door ") || title.startsWith("Fast door ");
    }

    /** Whether it opens a door that stays open, or lowers a floor. */
    public boolean opensForGood() {
        return title.endsWith("oor opens") || title.startsWith("Floor lowers");
    }

    public boolean isTeleport() {
        return title.equals("Teleport");
    }

    boolean admits(Mobj user) {
        return users == Users.BOTH || user.isPlayer() == (users == Users.PLAYERS);
    }

    /** Its code in a map editor, such as "WR". */
    public String code() {
        return trigger.name().charAt(0) + (repeats ? "R" : "1");
    }
}
