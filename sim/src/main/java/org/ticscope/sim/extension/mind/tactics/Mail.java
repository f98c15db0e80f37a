package org.ticscope.sim.extension.mind.tactics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.mind.Point;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** The messages of the last second, newest first. */
public record Mail(List<Batch> batches) {
    /** How long a message is kept for the map to show. */
    public static final int TICS_KEPT = World.TICS_PER_SECOND;

    private static final int MOST_IN_A_TIC = 5000;
    private static final Mail NONE = new Mail(List.of());

    /** To one mobj, or with a listener of 0 to the rest of a squad. */
    public record Sent(int sender, int listener, String squad, String text, Point place) {
        public boolean isFor(int mobj, String itsSquad) {
            return listener == 0 ? mobj != sender && itsSquad.equals(squad) : listener == mobj;
        }
    }

    /** The messages of one tic, in the order of sending. */
    public record Batch(int time, List<Sent> messages) {}

    public static Mail in(Minds minds) {
        return minds.shared.get(Mail.class, NONE);
    }

    public List<Sent> sentAt(int time) {
        return batches.stream()
                .filter(batch -> batch.time == time)
                .findFirst()
                .map(Batch::messages)
                .orElse(List.of());
    }

    public Mail plus(Sent message, int time) {
        List<Sent> messages = new ArrayList<>(sentAt(time));
        if (messages.size() == MOST_IN_A_TIC) {
            throw new BadInputException("minds may send " + MOST_IN_A_TIC + " messages in a tic, and no more");
        }
        messages.add(message);
        return new Mail(Stream.concat(
                        Stream.of(new Batch(time, messages)),
                        batches.stream().filter(batch -> batch.time != time && time - batch.time < TICS_KEPT))
                .toList());
    }
}
