package org.ticscope.sim.debug.history;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** A moment as a speedrunner names it: a map, and the time on that level's own clock, which stops in a pause. */
public record LevelTime(String map, int tics) {
    private static final Pattern WRITTEN =
            Pattern.compile("(?i)(map\\d{1,2}|e\\dm\\d)(?:\\s+(\\d{1,3}):([0-5]\\d)(\\.\\d{1,2})?)?");
    private static final int READ_AT_ONCE = 60 * World.TICS_PER_SECOND;

    public static LevelTime of(World world) {
        return new LevelTime(world.level.map.name, world.level.time);
    }

    /** Reads "MAP26 0:30", "map7 1:02.50" or "E1M3". */
    public static Optional<LevelTime> parse(String text) {
        Matcher written = WRITTEN.matcher(text.strip());
        if (!written.matches()) {
            return Optional.empty();
        }
        double seconds = written.group(2) == null
                ? 0
                : 60 * Integer.parseInt(written.group(2))
                        + Double.parseDouble(written.group(3) + Objects.requireNonNullElse(written.group(4), ""));
        String map = written.group(1).toUpperCase(Locale.ROOT).replaceFirst("^MAP(\\d)$", "MAP0$1");
        return Optional.of(new LevelTime(map, (int) Math.round(seconds * World.TICS_PER_SECOND)));
    }

    /**
     * Takes a session there, on its first visit to the map, reading on as far as it must. If the run never comes there,
     * or the search is cancelled, the session is left where it was.
     */
    public void seekIn(Session session, Progress progress) {
        Cursor before = session.cursor();
        boolean arrived = false;
        try {
            arrived = findLevel(session, progress) && runClock(session, progress);
        } finally {
            if (!arrived) {
                session.seek(before);
            }
        }
    }

    private boolean findLevel(Session session, Progress progress) {
        while (true) {
            Branch known = session.branch();
            Optional<LevelStart> start = known.levels().stream()
                    .filter(level -> level.map().equals(map))
                    .findFirst();
            if (start.isPresent()) {
                return session.seek(Cursor.after(start.get().tic()), progress);
            }
            if (!known.hasUnread() || known.halt() != null) {
                throw new BadInputException("This run does not come to " + map + ".");
            }
            int next = Math.min(known.end(), known.reached() + READ_AT_ONCE);
            if (!session.seek(Cursor.after(next), share -> progress.keepGoing((double) next / known.end()))) {
                return false;
            }
        }
    }

    private boolean runClock(Session session, Progress progress) {
        int level = session.world().level.serial;
        while (session.world().level.time < tics) {
            int next = session.cursor().tic() + Math.min(World.TICS_PER_SECOND, tics - session.world().level.time);
            int time = session.world().level.time;
            session.seek(next);
            World world = session.world();
            boolean standsStill =
                    world.level.time == time && next >= session.run().lastCommandTic();
            if (world.level.serial != level || session.cursor().tic() < next || standsStill) {
                throw new BadInputException(
                        "In this run, " + map + " ends at " + Figures.clock(time / World.TICS_PER_SECOND) + ".");
            }
            if (!progress.keepGoing((double) time / tics)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return map + " " + Figures.clock(tics / World.TICS_PER_SECOND);
    }
}
