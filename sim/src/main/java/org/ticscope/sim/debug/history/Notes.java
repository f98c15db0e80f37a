package org.ticscope.sim.debug.history;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.input.BadInputException;

/**
 * What the user has pinned to a timeline without changing play. Bookmarks are kept in order of time.
 *
 * @param trackers the expressions that the user watches
 */
public record Notes(List<Breakpoint> breakpoints, List<Bookmark> bookmarks, List<String> trackers) {
    static final int MOST_TRACKERS = 64;
    public static final Notes NONE = new Notes(List.of(), List.of());

    public Notes {
        breakpoints = breakpoints.stream().distinct().toList();
        bookmarks = bookmarks.stream()
                .distinct()
                .sorted(Comparator.comparing(Bookmark::cursor))
                .toList();
        trackers = trackers.stream().distinct().toList();
        if (trackers.size() > MOST_TRACKERS) {
            throw new BadInputException("there may be " + MOST_TRACKERS + " trackers at most");
        }
    }

    public Notes(List<Breakpoint> breakpoints, List<Bookmark> bookmarks) {
        this(breakpoints, bookmarks, List.of());
    }

    public Notes withBreakpoints(List<Breakpoint> changed) {
        return new Notes(changed, bookmarks, trackers);
    }

    public Notes withTrackers(List<String> changed) {
        return new Notes(breakpoints, bookmarks, changed);
    }

    private Notes withBookmarks(List<Bookmark> changed) {
        return new Notes(breakpoints, changed, trackers);
    }

    public Notes plus(Breakpoint added) {
        return withBreakpoints(
                Stream.concat(breakpoints.stream(), Stream.of(added)).toList());
    }

    public Notes plus(Bookmark added) {
        return withBookmarks(Stream.concat(bookmarks.stream(), Stream.of(added)).toList());
    }

    public Notes minus(Breakpoint gone) {
        return withBreakpoints(
                breakpoints.stream().filter(each -> !each.equals(gone)).toList());
    }

    public Notes minus(Bookmark gone) {
        return withBookmarks(
                bookmarks.stream().filter(each -> !each.equals(gone)).toList());
    }

    public Notes enabling(Breakpoint breakpoint, boolean on) {
        return withBreakpoints(breakpoints.stream()
                .map(each -> each.equals(breakpoint) ? each.withEnabled(on) : each)
                .toList());
    }

    List<Breakpoint> enabled() {
        return breakpoints.isEmpty()
                ? breakpoints
                : breakpoints.stream().filter(Breakpoint::enabled).toList();
    }

    /** With the bookmarks of one branch moved to another. */
    Notes rehomed(int from, int to) {
        return withBookmarks(bookmarks.stream()
                .map(each -> each.branch() == from ? new Bookmark(each.name(), to, each.cursor()) : each)
                .toList());
    }
}
