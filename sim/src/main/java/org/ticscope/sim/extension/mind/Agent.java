package org.ticscope.sim.extension.mind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ticscope.sim.extension.body.Body;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Detail;
import org.ticscope.sim.text.TextPlace;

/** One monster in the middle of its thinking: what a runner and the calls work with. It lasts for one tic. */
public final class Agent {
    private static final int MOST_JOTTINGS = 20_000;
    private static final int MOST_SCOPES = 64;
    private static final int LONGEST_NOTE = 1000;

    public final World world;
    public final Minds minds;
    public final Mobj mobj;
    public final Seat seat;
    public final Body body;

    /** The line of the mind's source that is running, which its runner keeps up to date. */
    public int line;

    /** A program's fields as they stand, which its runner keeps up to date while the probe is recording. */
    public Map<String, String> fields = Map.of();

    private int openScopes;

    Agent(World world, Minds minds, Mobj mobj, Seat seat) {
        this.world = world;
        this.minds = minds;
        this.mobj = mobj;
        this.seat = seat;
        this.body = minds.bodyOf(world, mobj, seat);
    }

    public void jot(Jotting jotting) {
        if (seat.jottings.size() == MOST_JOTTINGS) {
            throw new BadInputException("a mind may draw and watch " + MOST_JOTTINGS + " things in a tic, and no more");
        }
        if (seat.jottings.isEmpty()) {
            seat.jottings = new ArrayList<>();
        }
        seat.jottings.add(jotting);
    }

    public void log(String text, boolean printed) {
        String kept = text.length() > LONGEST_NOTE ? text.substring(0, LONGEST_NOTE) + "…" : text;
        minds.log = minds.log.plus(new MindLog.Line(world.tic + 1, mobj.id, line, kept, printed));
        detail(() -> List.of(
                new Detail.Piece(printed ? "prints " : "notes ", false, 0),
                new Detail.Piece("“" + kept + "”", true, 0)));
        world.probe.note(MindTopic.NOTE, mobj.id, line);
    }

    // Rule MindTopic.SCOPE: A group of calls
    public void beginScope(String name) {
        if (openScopes == MOST_SCOPES) {
            throw new BadInputException("scopes nest " + MOST_SCOPES + " deep at most: is an endScope missing?");
        }
        openScopes++;
        detail(Detail.of(name));
        // > make the calls up to its end @ EXTENSION
        world.probe.enter(MindTopic.SCOPE, mobj.id, line);
    }

    private void detail(Detail words) {
        world.probe.detail(fields.isEmpty() ? words : WithFields.of(words, fields));
    }

    public void endScope() {
        if (openScopes == 0) {
            throw new BadInputException("there is no scope to end");
        }
        openScopes--;
        world.probe.leave(MindTopic.SCOPE);
    }

    void endAllScopes() {
        while (openScopes > 0) {
            endScope();
        }
    }

    /** Stops play for a fault at the present line. */
    public HaltException halt(String cause) {
        String place = line > 0 ? new TextPlace(seat.mind, line).toString() : seat.mind;
        return world.halt(place + ": " + cause);
    }
}
