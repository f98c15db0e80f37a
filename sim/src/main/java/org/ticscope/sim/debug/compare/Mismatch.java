package org.ticscope.sim.debug.compare;

import java.util.Optional;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.World;

/**
 * One way in which what two runs are given differs. The first run is called A, and the second B.
 *
 * @param here the number in A of the thing, line, sector, type or state; negative if A lacks it, or it has none
 * @param there the same in B
 */
public record Mismatch(Kind kind, int here, int there, String text) {
    /** What differs. */
    public enum Kind {
        /** A switch, the version or an edit. */
        SETTING,
        COMMAND,
        THING,
        SECTOR,
        LINE,
        TYPE,
        STATE,
        /** Any other part of the tables, or of the map. */
        OTHER
    }

    static Mismatch of(Kind kind, String text) {
        return new Mismatch(kind, Pairing.NONE, Pairing.NONE, text);
    }

    /** Such as "floor 0 in A, 8 in B"; nothing if the two are equal. */
    static String values(String name, Object one, Object other) {
        return one.equals(other) ? "" : name + " " + one + " in A, " + other + " in B";
    }

    /** What to select for it in a world of A, or else of B. */
    public Optional<Subject> subjectIn(World world, boolean isA) {
        int number = isA ? here : there;
        if (number < 0) {
            return Optional.empty();
        }
        return switch (kind) {
            case LINE -> Optional.of(Subject.line(number));
            case SECTOR -> Optional.of(Subject.sector(number));
            case THING ->
                world.level.thinkers.mobjs().stream()
                        .filter(mobj -> mobj.thingNumber == number)
                        .map(mobj -> Subject.mobj(mobj.id))
                        .findFirst();
            default -> Optional.empty();
        };
    }
}
