package org.ticscope.sim.debug.ghost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** Where a scan stands, and what it has written down. The watchers share it. */
final class GhostLog {
    /** A busy map has thousands of the lesser accidents. Ghosts and overflows are all kept. */
    private static final int MOST_OF_A_LESSER_KIND = 200;

    final List<Finding> findings = new ArrayList<>();
    int omitted;
    int tic;
    int step;
    private final int[] counts = new int[Finding.Kind.values().length];
    private @Nullable World world;

    void beginTic(World running, int number) {
        world = running;
        tic = number;
        step = -1;
    }

    World world() {
        return Objects.requireNonNull(world);
    }

    Cursor now() {
        return new Cursor(tic, step);
    }

    /** Events can name a mobj that has left the list; it is then read as Doom would read none. */
    Mobj mobj(int id) {
        return world().mobjs.orOrigin(world().level.mobj(id));
    }

    String nameOf(int id) {
        return Subject.nameOf(mobj(id), world());
    }

    Link link(Link.Kind kind, Mobj mobj, String title, String working) {
        return link(kind, now(), mobj, Stretch.at(mobj), title, working);
    }

    Link link(Link.Kind kind, Cursor at, Mobj mobj, Stretch place, String title, String working) {
        return new Link(kind, at, mobj.id, Size.of(mobj), Stretch.at(mobj), place, title, working);
    }

    /** Whether another of this kind would be kept. If not, it is counted as omitted. */
    boolean hasRoomFor(Finding.Kind kind) {
        boolean room = kind.isGhost() || counts[kind.ordinal()] < MOST_OF_A_LESSER_KIND;
        omitted += room ? 0 : 1;
        return room;
    }

    /** The chain may still grow while the scan goes on. */
    void report(
            Finding.Kind kind,
            Mobj mobj,
            String title,
            String summary,
            Map<String, Object> facts,
            List<Link> chain,
            @Nullable NearbyMemory memory) {
        Level level = world().level;
        counts[kind.ordinal()]++;
        findings.add(new Finding(
                kind,
                now(),
                level.map.name,
                level.serial,
                mobj.id,
                Size.properTo(mobj),
                title,
                summary,
                Collections.unmodifiableMap(new TreeMap<>(facts)),
                Collections.unmodifiableList(chain),
                memory));
    }

    /** Map units, to one place if they are not whole. */
    static String units(int fixed) {
        return units(Fixed.toDouble(fixed));
    }

    static String units(double value) {
        return Figures.decimal(value, 1);
    }
}
