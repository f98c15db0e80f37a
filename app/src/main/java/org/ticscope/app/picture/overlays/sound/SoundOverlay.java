package org.ticscope.app.picture.overlays.sound;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.app.picture.overlays.common.OverlaySources;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.senses.Excerpt;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.map.LevelMap;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.text.English;

/** How a shot's noise spreads from sector to sector. */
public final class SoundOverlay extends Overlay {
    /** "player", or "X Y" in map units: shows the flood that a shot from there would make. */
    public static final String FROM = "sound.from";

    public static final String PLAYER = "player";

    /** How many of the flood's arrivals are shown. Without it, all are. */
    public static final String STEP = "sound.step";

    private final OverlaySources sources;
    private @Nullable Flood latest;
    private @Nullable NoiseWays ways;
    private @Nullable LevelMap listed;
    private List<Line> blocking = List.of();

    public SoundOverlay(OverlaySources sources) {
        super(
                "sound",
                "Sound",
                "How the noise of a shot floods from sector to sector, what stops it, and which sectors remember it.",
                Switch.TOOLBAR,
                "flood",
                List.of(
                        new LegendEntry(Ink.SOUND, Symbol.SQUARE, "Reached 1st, 2nd… (hollow and faint: past a block)"),
                        new LegendEntry(Ink.SOUND, Symbol.PLAY, "Its way in"),
                        LegendEntry.of(Ink.SOUND, "Sound-blocking line"),
                        LegendEntry.of(Ink.FAIL, "Stopped: closed, or a second block"),
                        new LegendEntry(Ink.SOUND, Symbol.RING, "Remembers an earlier noise"),
                        new LegendEntry(Ink.SELECTION, Symbol.LINE, "Path to the selection")));
        this.sources = sources;
    }

    @Override
    public FloodSketch prepare(Session session, Frame frame, View view) {
        World world = frame.world();
        Flood whole = preview(world, view.setting(FROM, "").strip());
        if (whole == null) {
            Excerpt call = sources.recent(session, frame, view).last(each -> each.is(Routine.NOISE_ALERT));
            if (call != null && (latest == null || latest.call() != call)) {
                latest = Flood.of(call);
            }
            whole = call == null ? null : latest;
        }
        int step = view.number(STEP, 0);
        Flood shown = whole == null || step == 0 ? whole : whole.upTo(step);
        String text = "No shot has been fired lately";
        if (shown != null) {
            int tic = shown.call().tic();
            text = (tic == Excerpt.WHAT_IF
                            ? "If a shot were fired here"
                            : "Noise of " + OverlayPhrases.when(tic, frame.cursor()))
                    + ": " + shown.sectorCount() + " of " + English.count(world.level.sectors.length, "sector");
        }
        boolean growing = shown != null && (shown != whole || !shown.call().finished());
        return new FloodSketch(
                world,
                shown,
                whole == null ? 0 : whole.arrivals().size(),
                growing,
                view.selectedMobj(frame.world()),
                sources.caption(view, name(), Ink.SOUND, growing ? text + " so far" : text),
                blockingLines(world.level.map),
                waysOn(world.level.map),
                shown == null || shown.call().tic() == Excerpt.WHAT_IF
                        ? -1
                        : frame.cursor().tic() - shown.call().tic(),
                sources.isBrief(view));
    }

    private NoiseWays waysOn(LevelMap map) {
        if (ways == null || !ways.isFor(map)) {
            ways = new NoiseWays(map);
        }
        return ways;
    }

    private List<Line> blockingLines(LevelMap map) {
        if (listed != map) {
            listed = map;
            blocking = Arrays.stream(map.lines)
                    .filter(line -> line.has(Line.BLOCKS_SOUND) && line.has(Line.TWO_SIDED))
                    .toList();
        }
        return blocking;
    }

    private static @Nullable Flood preview(World world, String from) {
        Mobj player = world.viewedPlayer().mobj;
        if (from.equals(PLAYER) && player != null) {
            return Flood.preview(world, player.id, player.x, player.y);
        }
        if (!from.matches("-?\\d{1,5}\\s+-?\\d{1,5}")) {
            return null;
        }
        String[] point = from.split("\\s+", -1);
        return Flood.preview(
                world, Mobj.idOf(player), Fixed.of(Integer.parseInt(point[0])), Fixed.of(Integer.parseInt(point[1])));
    }
}
