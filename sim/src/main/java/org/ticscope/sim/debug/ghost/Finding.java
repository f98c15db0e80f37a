package org.ticscope.sim.debug.ghost;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.play.Extension.Bug;
import org.ticscope.sim.text.English;

/**
 * One accident in a run, with its story.
 *
 * @param level which of the run's levels, since mobj ids start again on each
 * @param properSize the box that the mobj's type gives
 * @param facts numbers and truths for programs, by their names in JSON
 */
public record Finding(
        Kind kind,
        Cursor at,
        String map,
        int level,
        int mobj,
        Size properSize,
        String title,
        String summary,
        Map<String, Object> facts,
        List<Link> chain,
        @Nullable NearbyMemory memory) {
    /** Which accident. */
    public enum Kind {
        GHOST_MONSTER(Bug.GHOST_MONSTERS),
        INTERCEPTS_OVERFLOW(Bug.INTERCEPTS_OVERFLOW),
        SPECIAL_LINE_OVERRUN(Bug.SPECIAL_LINE_OVERRUN),
        SHORT_REJECT(Bug.SHORT_REJECT),
        NEIGHBOUR_CELL_MISS(Bug.NEIGHBOUR_CELL_MISS),
        /** No accident: a crushed corpse came back with its proper size. */
        CAME_BACK_WHOLE(Bug.GHOST_MONSTERS);

        private final Bug bug;

        Kind(Bug bug) {
            this.bug = bug;
        }

        public Bug bug() {
            return bug;
        }

        /** Its name in JSON, such as "ghost-monster". */
        public String key() {
            return English.hyphenated(this);
        }

        /** Whether it is one of the two ghost bugs. */
        public boolean isGhost() {
            return this == GHOST_MONSTER || this == INTERCEPTS_OVERFLOW;
        }
    }

    public int tic() {
        return at.tic();
    }

    public @Nullable Overrun overrun() {
        return memory instanceof Overrun written ? written : null;
    }

    /** Whether a fact, such as "allGhosts", is there and true. */
    public boolean is(String fact) {
        return facts.getOrDefault(fact, false).equals(true);
    }

    /** One for each link, on an investigation's first branch. */
    public List<Bookmark> bookmarks() {
        return chain.stream()
                .map(link -> new Bookmark(link.title(), BranchPlan.ORIGINAL.id(), link.at()))
                .toList();
    }

    /** The latest link that has happened by a moment, or -1. */
    public int linkAt(Cursor cursor) {
        return (int) chain.stream().filter(link -> !cursor.isBefore(link.at())).count() - 1;
    }
}
