package org.ticscope.sim.debug.ghost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.movement.SpecialLines;

/** The two lesser overruns: more than eight special lines in one move, and a REJECT table that ends too soon. */
final class OverrunWatch {
    private static final List<String> VICTIMS = List.of(
            "tmbbox[top]", "tmbbox[bottom]", "tmbbox[left]", "tmbbox[right]", "crushchange", "nofit", "unknown");
    private static final List<Overrun.Slot> SLOTS = IntStream.range(0, VICTIMS.size() - 1)
            .mapToObj(i -> new Overrun.Slot(SpecialLines.CAPACITY + 1 + i, 0, VICTIMS.get(i)))
            .toList();
    private static final int MOST_BLINDINGS = 20;

    private final GhostLog book;
    private final List<Overrun.Entry> touched = new ArrayList<>();
    private final Set<List<Integer>> blindPairs = new HashSet<>();
    private List<Link> blindings = new ArrayList<>();
    private List<Overread.Read> reads = new ArrayList<>();
    private int mover;
    private int x;
    private int y;
    private int radius;
    private int began;
    private boolean overran;

    OverrunWatch(GhostLog book) {
        this.book = book;
    }

    void checkBegan(int id, int atX, int atY, int moverRadius) {
        mover = id;
        x = atX;
        y = atY;
        radius = moverRadius;
        began = book.step;
        touched.clear();
    }

    void straddled(int number) {
        Level level = book.world().level;
        if (level.specialOf(number) != 0) {
            touched.add(new Overrun.Entry(
                    touched.size() + 1,
                    book.now(),
                    "Line " + number,
                    Stretch.along(level.map.lines[number]),
                    List.of()));
        }
    }

    void overran(int count, SpecialLines.Victim victim, int address) {
        overran = true;
        boolean box = victim.compareTo(SpecialLines.Victim.BOX_RIGHT) <= 0;
        String before = box
                ? GhostLog.units(new int[] {y + radius, y - radius, x - radius, x + radius}[victim.ordinal()])
                : "a flag";
        var write = new Overrun.Write(
                0,
                VICTIMS.get(victim.ordinal()),
                before,
                box ? GhostLog.units(address) : "address",
                box
                        ? "The line's address becomes an edge of the mover's box, so later lines are tested against the wrong box."
                        : victim == SpecialLines.Victim.NOTHING
                                ? "What Doom keeps here is not known."
                                : "This changes what a moving floor or ceiling does next.");
        if (count <= touched.size()) {
            Overrun.Entry entry = touched.get(count - 1);
            touched.set(count - 1, new Overrun.Entry(count, book.now(), entry.holds(), entry.place(), List.of(write)));
        }
    }

    void checkEnded() {
        if (overran && book.hasRoomFor(Finding.Kind.SPECIAL_LINE_OVERRUN)) {
            Mobj mobj = book.mobj(mover);
            List<Link> chain = new ArrayList<>();
            chain.add(book.link(
                    Link.Kind.BEGAN,
                    new Cursor(book.tic, began),
                    mobj,
                    Stretch.at(x, y),
                    book.nameOf(mover) + " tries a place",
                    "Its box, " + GhostLog.units(2 * radius) + " wide, touches " + touched.size()
                            + " special lines. Doom's list holds " + SpecialLines.CAPACITY + "."));
            touched.stream()
                    .filter(entry -> !entry.writes().isEmpty())
                    .forEach(entry -> chain.add(book.link(
                            Link.Kind.OVERWROTE,
                            entry.at(),
                            mobj,
                            entry.place(),
                            "Entry " + entry.number() + " lands on "
                                    + entry.writes().get(0).variable(),
                            OverflowText.working(entry.writes()))));
            book.report(
                    Finding.Kind.SPECIAL_LINE_OVERRUN,
                    mobj,
                    "Overrun: " + touched.size() + " special lines",
                    book.nameOf(mover)
                            + " touched more special lines in one move than Doom's list holds, and the rest overwrote the box being tested.",
                    Map.of("entries", touched.size()),
                    chain,
                    new Overrun("spechit", SpecialLines.CAPACITY, List.of("pointer"), SLOTS, List.copyOf(touched)));
        }
        overran = false;
    }

    void levelLoaded() {
        blindPairs.clear();
        blindings = new ArrayList<>();
        reads = new ArrayList<>();
    }

    /** One finding for each level, with a link for each pair of sectors. */
    void blinded(int looker, int target, int from, int to) {
        if (blindPairs.size() == MOST_BLINDINGS || !blindPairs.add(List.of(from, to))) {
            return;
        }
        Mobj mobj = book.mobj(looker);
        Mobj other = book.mobj(target);
        int sectors = book.world().level.sectors.length;
        long bit = (long) from * sectors + to;
        Overread memory = Overread.of(book.world().level.map.reject, Collections.unmodifiableList(reads));
        var read = new Overread.Read(book.now(), from, to, (int) (bit - (long) memory.lumpBytes() * Byte.SIZE));
        reads.add(read);
        blindings.add(book.link(
                Link.Kind.BLINDED,
                book.now(),
                mobj,
                new Stretch(mobj.x, mobj.y, other.x, other.y),
                book.nameOf(looker) + " cannot see " + book.nameOf(target),
                "Sectors " + from + " and " + to + " have bit " + from + " × " + sectors + " + " + to + " = " + bit
                        + ", in byte " + bit / 8
                        + ". The lump has ended by then, so Doom reads bit " + read.bit() % Integer.SIZE
                        + " of 0x%X".formatted(memory.wordOf(read).value())
                        + " in the memory after it, which is set."));
        if (blindings.size() == 1) {
            book.report(
                    Finding.Kind.SHORT_REJECT,
                    mobj,
                    "A short REJECT blinds " + book.nameOf(looker),
                    "This map's REJECT lump is shorter than its " + sectors
                            + " sectors need. Doom reads on into other memory, whose bits forbid sight.",
                    Map.of("fromSector", from, "toSector", to),
                    blindings,
                    memory);
        }
    }
}
