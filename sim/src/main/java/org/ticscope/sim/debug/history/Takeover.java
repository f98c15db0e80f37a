package org.ticscope.sim.debug.history;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.sim.wad.TicCommand;

/** One player's live commands, which replace the recorded ones from some tic on. Past their end the player is idle. */
public final class Takeover {
    /** Commands are kept in chunks, so that adding one copies little and leaves earlier values as they were. */
    private static final int CHUNK = 256;

    private final int firstTic;
    private final int size;
    private final TicCommand[][] chunks;

    private Takeover(int firstTic, int size, TicCommand[][] chunks) {
        this.firstTic = firstTic;
        this.size = size;
        this.chunks = chunks;
    }

    public static Takeover of(int firstTic, List<TicCommand> commands) {
        var chunks = new TicCommand[(commands.size() + CHUNK - 1) / CHUNK][CHUNK];
        for (int i = 0; i < commands.size(); i++) {
            chunks[i / CHUNK][i % CHUNK] = commands.get(i);
        }
        return new Takeover(firstTic, commands.size(), chunks);
    }

    public int firstTic() {
        return firstTic;
    }

    public int lastTic() {
        return firstTic + size - 1;
    }

    /** The command for a tic from {@link #firstTic} on. */
    public TicCommand at(int tic) {
        int i = tic - firstTic;
        return i < size ? chunks[i / CHUNK][i % CHUNK] : TicCommand.IDLE;
    }

    /** The same up to this tic, which has the given command and is the last. */
    Takeover endingWith(int tic, TicCommand command) {
        if (tic != lastTic() + 1) {
            int first = Math.min(tic, firstTic);
            return of(
                    first,
                    IntStream.rangeClosed(first, tic)
                            .mapToObj(t -> t == tic ? command : at(t))
                            .toList());
        }
        int chunk = size / CHUNK;
        TicCommand[][] grown = Arrays.copyOf(chunks, chunk + 1);
        grown[chunk] = size % CHUNK == 0 ? new TicCommand[CHUNK] : chunks[chunk].clone();
        grown[chunk][size % CHUNK] = command;
        return new Takeover(firstTic, size + 1, grown);
    }
}
