package org.ticscope.sim.play.flow;

import org.ticscope.sim.play.Player;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/** WI_Ticker: the screens after a level, as the timing that a demo's buttons have to get through. */
record Tally(Stage stage, int ticsLeft) {
    private static final int MAP_TICS = 4 * World.TICS_PER_SECOND;
    private static final Tally LEAVING = new Tally(Stage.LEAVING, 10);

    /** In order. Only the first Doom shows its episode map. */
    enum Stage {
        COUNTING,
        COUNTED,
        EPISODE_MAP,
        LEAVING,
        OVER
    }

    static Tally begin(World world) {
        return new Tally(Stage.COUNTING, TallyLength.of(world));
    }

    Tally next(World world) {
        boolean pressed = anyFreshPress(world);
        boolean timeUp = ticsLeft == 1;
        Tally later = new Tally(stage, ticsLeft - 1);
        return switch (stage) {
            case COUNTING -> pressed || timeUp ? new Tally(Stage.COUNTED, 0) : later;
            case COUNTED -> {
                Tally following = world.content.isDoom2() ? LEAVING : new Tally(Stage.EPISODE_MAP, MAP_TICS);
                yield pressed ? following : this;
            }
            case EPISODE_MAP -> pressed || timeUp ? LEAVING : later;
            case LEAVING -> timeUp ? new Tally(Stage.OVER, 0) : later;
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
