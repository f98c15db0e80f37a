package org.ticscope.sim.debug.ghost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.BlockGrid;
import org.ticscope.sim.play.Extension.Bug;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.movement.Intercepts;
import org.ticscope.sim.play.movement.InterceptsOverflow.Variable;
import org.ticscope.sim.play.movement.Ray;
import org.ticscope.sim.play.movement.TracePurpose;

/** Keeps the entries of each trace, and tells the story of one that passes the end of Doom's array. */
final class OverflowWatch {
    private static final int FIELDS = 3;
    private static final List<String> WORDS = List.of("fraction", "is a line", "pointer");
    private static final List<Overrun.Slot> SLOTS = IntStream.range(
                    Intercepts.CAPACITY * WORDS.size(), 2 * Intercepts.CAPACITY * WORDS.size())
            .boxed()
            .flatMap(word -> Stream.ofNullable(Variable.at(word / WORDS.size(), word % WORDS.size()))
                    .map(variable -> new Overrun.Slot(word / WORDS.size(), word % WORDS.size(), variable.doomName())))
            .toList();

    private final GhostLog book;
    /** The step, line and thing of each entry. Reused, since nearly all traces are short. */
    private int[] entries = new int[FIELDS * Intercepts.CAPACITY];

    private final Map<Integer, List<Overrun.Write>> writes = new HashMap<>();
    private int count;
    private int began;
    private @Nullable Stall stall;
    private boolean struckWidth;
    /** The chain of an all-ghosts that has still to show its effect. */
    private @Nullable List<Link> aftermath;

    private boolean moveShown;

    private record Stall(int step, int column, int row, int stepsWalked, int entriesBefore) {}

    OverflowWatch(GhostLog book) {
        this.book = book;
    }

    void forget() {
        aftermath = null;
    }

    void traceBegan() {
        count = 0;
        began = book.step;
        stall = null;
        struckWidth = false;
        writes.clear();
    }

    void added(int line, int thing) {
        if (FIELDS * count == entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
        entries[FIELDS * count] = book.step;
        entries[FIELDS * count + 1] = line;
        entries[FIELDS * count + 2] = thing;
        count++;
    }

    void stalled(int column, int row, int stepsWalked) {
        if (stall == null) {
            stall = new Stall(book.step, column, row, stepsWalked, count);
        }
    }

    void overwrote(int entry, int word, Variable variable, int before, int after) {
        entries[FIELDS * (entry - 1)] = book.step;
        struckWidth |= variable == Variable.BLOCKMAP_WIDTH;
        writes.computeIfAbsent(entry, unused -> new ArrayList<>())
                .add(new Overrun.Write(
                        word,
                        variable.doomName(),
                        OverflowText.value(variable, before),
                        OverflowText.value(variable, after),
                        OverflowText.effect(variable)));
    }

    void collected(int tracer, TracePurpose purpose) {
        if (count <= Intercepts.CAPACITY) {
            return;
        }
        Mobj mobj = book.mobj(tracer);
        var overrun = new Overrun(
                "intercepts",
                Intercepts.CAPACITY,
                WORDS,
                SLOTS,
                IntStream.range(0, count).mapToObj(this::entry).toList());
        String trace = book.nameOf(tracer) + "'s " + purpose.name().toLowerCase(Locale.ROOT);
        boolean fixed = book.world().extensions.fixes(Bug.INTERCEPTS_OVERFLOW);
        List<Link> chain = chain(mobj, trace, overrun, fixed);
        book.report(
                Finding.Kind.INTERCEPTS_OVERFLOW,
                mobj,
                struckWidth ? "All-ghosts: " + count + " intercepts" : "Overflow: " + count + " intercepts",
                OverflowText.summary(trace, count, stall != null, struckWidth, fixed),
                Map.ofEntries(
                        Map.entry("entries", count),
                        Map.entry("allGhosts", struckWidth),
                        Map.entry("stalled", stall != null),
                        Map.entry("trace", purpose.name().toLowerCase(Locale.ROOT))),
                chain,
                overrun);
        if (struckWidth) {
            aftermath = chain;
            moveShown = false;
        }
    }

    void moveTried(int id) {
        if (aftermath != null && !moveShown) {
            moveShown = true;
            BlockGrid grid = book.world().level.grid;
            Mobj mover = book.mobj(id);
            aftermath.add(book.link(
                    Link.Kind.UNHINDERED,
                    mover,
                    "The next move, by " + book.nameOf(id),
                    grid.width == 0
                            ? "It asks for column " + grid.column(mover.x)
                                    + " of a grid 0 wide. Every column is outside, so no line or thing is tested."
                            : "It asks for column " + grid.column(mover.x) + " of a grid " + grid.width
                                    + " wide. Only column 0 is inside, and its lists are those of other cells."));
        }
    }

    void moved(int id, int fromX, int fromY) {
        List<Link> chain = aftermath;
        if (chain != null && book.mobj(id).has(Flags.SOLID)) {
            Mobj mover = book.mobj(id);
            Walls.crossedBy(book.world().level, mover, fromX, fromY).ifPresent(wall -> {
                chain.add(book.link(
                        Link.Kind.PASSED_WALL,
                        book.now(),
                        mover,
                        Stretch.along(wall.line()),
                        book.nameOf(id) + " passes line " + wall.line().number + ", " + wall.what(),
                        "The line is still there and the mover is unchanged, but the grid no longer leads to it."));
                aftermath = null;
            });
        }
    }

    private Overrun.Entry entry(int index) {
        int line = entries[FIELDS * index + 1];
        int thing = entries[FIELDS * index + 2];
        return new Overrun.Entry(
                index + 1,
                new Cursor(book.tic, entries[FIELDS * index]),
                thing == 0 ? "Line " + line : book.nameOf(thing),
                thing == 0 ? Stretch.along(book.world().level.map.lines[line]) : Stretch.at(book.mobj(thing)),
                List.copyOf(writes.getOrDefault(index + 1, List.of())));
    }

    private List<Link> chain(Mobj mobj, String trace, Overrun overrun, boolean fixed) {
        Ray ray = book.world().intercepts.ray();
        var path = new Stretch(ray.x, ray.y, ray.x + ray.dx, ray.y + ray.dy);
        long lines = IntStream.range(0, count)
                .filter(index -> entries[FIELDS * index + 2] == 0)
                .count();
        List<Link> chain = new ArrayList<>();
        chain.add(book.link(
                Link.Kind.BEGAN,
                new Cursor(book.tic, began),
                mobj,
                path,
                trace + " is traced",
                "It lists all that it crosses before it looks at any, so walls do not stop it: " + lines
                        + " for lines + " + (count - lines) + " for things = " + count + " entries."));
        if (stall != null) {
            chain.add(stallLink(mobj, stall, overrun, path));
        }
        Overrun.Entry first = overrun.entries().get(Intercepts.CAPACITY);
        chain.add(
                book.link(
                        Link.Kind.FILLED,
                        first.at(),
                        mobj,
                        first.place(),
                        "Entry " + first.number() + " is past the end",
                        "The array holds " + Intercepts.CAPACITY
                                + (fixed
                                        ? ", and the fix lets it grow."
                                        : ", and Doom never checks. Each further entry lands on the 12 bytes that come next.")));
        Set<String> told = new HashSet<>();
        for (Overrun.Entry entry : overrun.entries()) {
            List<Overrun.Write> fresh = entry.writes().stream()
                    .filter(write -> told.add(write.variable()))
                    .toList();
            if (!fresh.isEmpty()) {
                chain.add(book.link(
                        Link.Kind.OVERWROTE,
                        entry.at(),
                        mobj,
                        entry.place(),
                        "Entry " + entry.number() + " lands on "
                                + fresh.stream().map(Overrun.Write::variable).collect(Collectors.joining(", ")),
                        OverflowText.working(fresh)));
            }
        }
        chain.sort(Comparator.comparing(Link::at));
        return chain;
    }

    private Link stallLink(Mobj mobj, Stall stuck, Overrun overrun, Stretch path) {
        long things = overrun.entries().stream()
                .skip(stuck.entriesBefore)
                .map(Overrun.Entry::holds)
                .distinct()
                .count();
        return book.link(
                Link.Kind.STALLED,
                new Cursor(book.tic, stuck.step),
                mobj,
                path,
                "The walk stalls in cell (" + stuck.column + ", " + stuck.row + ")",
                "At step " + stuck.stepsWalked
                        + " of 64, rounding leaves neither axis able to step. Lines are listed once, but the cell's "
                        + things + (things == 1 ? " thing is" : " things are") + " listed again at every step: "
                        + stuck.entriesBefore + " + " + (count - stuck.entriesBefore) + " repeats = " + count + ".");
    }
}
