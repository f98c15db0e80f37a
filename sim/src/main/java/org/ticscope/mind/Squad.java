package org.ticscope.mind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Working together. Monsters that have the same mind are one squad, until they join another. A squad has a blackboard,
 * on which a change shows at once, and messages, which arrive in the next tic.
 */
public interface Squad {
    /** Leaves its squad for the one of this name, which need not exist yet. */
    void joinSquad(String name);

    /** The name of its squad. */
    String squadName();

    /** The other living members, in order of rank. */
    List<Thing> squadmates();

    /** The living member with the lowest id, who may be this monster. */
    Thing leader();

    /** Its place among the living members: 0 for the leader, then 1, 2 and so on. */
    int rank();

    /**
     * A slot for {@link Steering#holdSlot} in a "line", "column", "wedge" or "ring". Number 0 is the leader's own place, so
     * pass {@link #rank}, or one more than that to follow someone outside the squad.
     */
    Point formationSlot(String shape, int number, double spacing);

    /** Writes a number on the blackboard, in place of whatever was under this key. */
    void shareNumber(String key, double number);

    /** Writes a place on the blackboard. The map marks it. */
    void sharePlace(String key, Point place);

    /** Writes text on the blackboard. */
    void shareText(String key, String text);

    /** The number under a key, or 0 if there is nothing. */
    double sharedNumber(String key);

    /** The place under a key, or null if there is nothing. */
    @Nullable
    Point sharedPlace(String key);

    /** The text under a key, or null if there is nothing. */
    @Nullable
    String sharedText(String key);

    /** How long ago a key was last written. It is very large if there is nothing under it. */
    int ticsSinceShared(String key);

    /** Rubs out whatever is under a key, which also frees a role. */
    void unshare(String key);

    /** Takes a role, unless another living member has it, and says whether it is now this monster's. A role is a key on the blackboard. */
    boolean claim(String role);

    /** Sends a message about a place to every squadmate. */
    void tellSquad(String text, Point place);

    /** Sends a message about a place to one monster, in any squad. */
    void tell(Thing listener, String text, Point place);

    /** What it was sent in the last tic, in the order of sending. */
    List<SquadMessage> messages();

    /** The place in the first of those messages that has this text, or null if none has. */
    @Nullable
    Point wasTold(String text);
}
