package org.ticscope.sim.debug.history;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ticscope.sim.debug.breakpoint.Breakpoint;

/** What the user has pinned to a timeline without changing play. Bookmarks are kept in order of time. */
public record Notes(List<Breakpoint> breakpoints, List<Bookmark> bookmarks) {
    public static final Notes NONE = new Notes(List.of(), List.of());

    public Notes {
        breakpoints = breakpoints.stream().distinct().toList();
        bookmarks = bookmarks.stream()
                .distinct()
                .sorted(Comparator.comparing(Bookmark::cursor))
                .toList();
    }

    public Notes plus(Breakpoint added) {
        return new Notes(Stream.concat(breakpoints.stream(), Stream.of(added)).toList(), bookmarks);
    }

    public Notes plus(Bookmark added) {
        return new Notes(
                breakpoints, Stream.concat(bookmarks.stream(), Stream.of(added)).toList());
    }

    public Notes minus(Breakpoint gone) {
        return new Notes(breakpoints.stream().filter(each -> !each.equals(gone)).toList(), bookmarks);
    }

    public Notes minus(Bookmark gone) {
        return new Notes(
                breakpoints,
                bookmarks.stream().filter(each -> !each.equals(gone)).toList());
    }

    public Notes enabling(Breakpoint breakpoint, boolean on) {
        return new Notes(
                breakpoints.stream()
                        .map(each -> each.equals(breakpoint) ? each.withEnabled(on) : each)
                        .toList(),
                bookmarks);
    }

    List<Breakpoint> enabled() {
        return breakpoints.isEmpty()
                ? breakpoints
                : breakpoints.stream().filter(Breakpoint::enabled).toList();
    }

    /** With the bookmarks of one branch moved to another. */
    Notes rehomed(int from, int to) {
        return new Notes(
                breakpoints,
                bookmarks.stream()
                        .map(each -> each.branch() == from ? new Bookmark(each.name(), to, each.cursor()) : each)
                        .toList());
    }
}
