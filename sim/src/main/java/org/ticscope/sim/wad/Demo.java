package org.ticscope.sim.wad;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's start and what each player asked for in each tic. Immutable. */
public final class Demo {
    private final GameOptions options;
    private final int ticCount;
    private final int playerSlots;
    /** Forward, side, turn and buttons for each player slot in each tic. */
    private final short[] values;

    private final @Nullable DemoFooter footer;

    Demo(GameOptions options, int ticCount, short[] values, @Nullable DemoFooter footer) {
        this.options = options;
        this.ticCount = ticCount;
        this.playerSlots = slotsFor(options);
        this.values = values;
        this.footer = footer;
    }

    /** Makes a demo from each tic's commands, indexed by player. Missing ones are idle. */
    public static Demo of(GameOptions options, List<TicCommand[]> tics) {
        int slots = slotsFor(options);
        short[] values = new short[4 * slots * tics.size()];
        int at = 0;
        for (TicCommand[] tic : tics) {
            for (int player = 0; player < slots; player++) {
                TicCommand command = player < tic.length ? tic[player] : TicCommand.IDLE;
                values[at++] = (short) command.forward();
                values[at++] = (short) command.side();
                values[at++] = (short) command.turn();
                values[at++] = (short) command.buttons();
            }
        }
        return new Demo(options, tics.size(), values, null);
    }

    /** One more than the number of the last player in the game. */
    static int slotsFor(GameOptions options) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(options.players());
    }

    /** The same commands after another start, with the same players. */
    public Demo with(GameOptions changed) {
        if (changed.players() != options.players()) {
            throw new IllegalArgumentException("the players differ");
        }
        return new Demo(changed, ticCount, values, footer);
    }

    /** Other commands after the same start. The footer stays, since they need the same files and switches. */
    public Demo with(List<TicCommand[]> tics) {
        return new Demo(options, tics.size(), of(options, tics).values, footer);
    }

    public GameOptions options() {
        return options;
    }

    public @Nullable DemoFooter footer() {
        return footer;
    }

    public int ticCount() {
        return ticCount;
    }

    /** The commands, indexed by player, that take a world from this tic (from 0) to the next. Idle past the end. */
    public TicCommand[] commands(int tic) {
        TicCommand[] commands = new TicCommand[playerSlots];
        for (int player = 0; player < playerSlots; player++) {
            int at = 4 * (tic * playerSlots + player);
            commands[player] = tic >= ticCount
                    ? TicCommand.IDLE
                    : new TicCommand(values[at], values[at + 1], values[at + 2], values[at + 3]);
        }
        return commands;
    }
}
