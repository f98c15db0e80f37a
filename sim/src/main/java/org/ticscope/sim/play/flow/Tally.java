package org.ticscope.sim.play.flow;

import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/**
 * WI_Ticker: the screens after a level, as the timing that a demo's buttons have to get through.
 *
 * @param doomsTicsLeft how long Doom would go on counting, which knows nothing of a port's par times
 */
record Tally(Stage stage, int ticsLeft, int doomsTicsLeft) {
    private static final int MAP_TICS = 4 * World.TICS_PER_SECOND;
    private static final Tally LEAVING = new Tally(Stage.LEAVING, 10, 0);

    /** In order. Only the first Doom shows its episode map. */
    enum Stage {
        COUNTING,
        COUNTED,
        EPISODE_MAP,
        LEAVING,
        OVER
    }

    static Tally begin(World world) {
        return new Tally(Stage.COUNTING, TallyLength.of(world, world.content.port()), TallyLength.of(world, Port.DOOM));
    }

    Tally next(World world) {
        boolean pressed = anyFreshPress(world);
        boolean timeUp = ticsLeft == 1;
        if (pressed && (stage == Stage.COUNTING) != (doomsTicsLeft > 0)) {
            world.markInexact("The tally after " + world.level.map.name + " counted to a patch's par time, as in "
                    + world.content.port().name() + ". Doom's would have taken a press differently.");
        }
        int doomsLater = pressed ? 0 : Math.max(0, doomsTicsLeft - 1);
        Tally later = new Tally(stage, Math.max(0, ticsLeft - 1), doomsLater);
        return switch (stage) {
            case COUNTING -> pressed || timeUp ? new Tally(Stage.COUNTED, 0, doomsLater) : later;
            case COUNTED -> {
                Tally following = world.content.isDoom2() ? LEAVING : new Tally(Stage.EPISODE_MAP, MAP_TICS, 0);
                yield pressed ? following : later;
            }
            case EPISODE_MAP -> pressed || timeUp ? LEAVING : later;
            case LEAVING -> timeUp ? new Tally(Stage.OVER, 0, 0) : later;
            case OVER -> this;
        };
    }

    /** WI_checkForAccelerate. It reads the raw bits, so a pause command counts as fire. */
    private static boolean anyFreshPress(World world) {
        boolean pressed = false;
        for (Player player : world.players) {
            boolean attack = player.command.presses(TicCommand.ATTACK);
            boolean use = player.command.presses(TicCommand.USE);
            pressed |= (attack && !player.attackHeld) || (use && !player.useHeld);
            player.attackHeld = attack;
            player.useHeld = use;
        }
        return pressed;
    }
}
