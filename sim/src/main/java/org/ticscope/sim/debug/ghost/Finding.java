package org.ticscope.sim.debug.ghost;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;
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
    /** The name of the overlay and of the panel that show a chain. */
    public static final String CHAIN = "ghosts";
    /** The view's setting that holds the chosen finding's number, as {@code ticscope ghosts} counts. */
    public static final String CHOSEN = "ghost";

    private static final double CLOSE_UP = 0.8;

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

    /** A fact that is a number, such as "entries", or -1. */
    public int number(String fact) {
        return facts.get(fact) instanceof Integer number ? number : -1;
    }

    /** The first link of a kind. */
    public Optional<Link> link(Link.Kind wanted) {
        return chain.stream().filter(link -> link.kind() == wanted).findFirst();
    }

    /** A view that looks at its mobj from close by, with the chain on the map and in the panel. */
    public View shownIn(View view) {
        Stretch place = chain.get(Math.max(0, linkAt(at))).focus();
        Set<String> open = view.panels();
        return view.withPanels(
                        open == null
                                ? null
                                : Stream.concat(open.stream(), Stream.of(CHAIN)).collect(Collectors.toSet()))
                .withSelection(Subject.mobj(mobj))
                .withFollow(false)
                .withCamera(new Camera(Fixed.toDouble(place.x1()), Fixed.toDouble(place.y1()), CLOSE_UP))
                .withOverlay(CHAIN, true)
                .withSetting(CHOSEN, null)
                .withActivePanels(Set.of(CHAIN));
    }

    /** A run of which this is a finding, opened here with its chain showing and a bookmark on each link. */
    public Investigation investigation(Run run, View view) {
        Investigation plain = Investigation.of(run.game(), run.inputs());
        return new Investigation(
                run.game(), plain.branches(), plain.branch(), at, new Notes(List.of(), bookmarks()), shownIn(view));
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
