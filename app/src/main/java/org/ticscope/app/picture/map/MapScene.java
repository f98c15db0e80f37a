package org.ticscope.app.picture.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.World;

/** Puts the whole picture of a frame together. It caches what changes seldom, and belongs to one thread at a time. */
public final class MapScene {
    /** The view's setting that is "player" when the camera follows the player whatever is selected. */
    public static final String FOLLOWED = "followed";

    private static final double FOLLOW_SCALE = 0.7;
    private static final int RIPPLE_TICS = 14;
    private static final int MOST_RIPPLES = 24;
    private static final int MOST_KEPT_CLEAR = 200;

    private @Nullable TerrainPainter terrain;
    private @Nullable SpriteLayer sprites;
    private StateGroups groups = new StateGroups(Tables.STOCK);

    public TerrainPainter terrain(World world) {
        if (terrain == null || terrain.map() != world.level.map) {
            terrain = new TerrainPainter(world.level.map);
        }
        return terrain;
    }

    public StateGroups groups(World world) {
        if (groups.tables() != world.tables) {
            groups = new StateGroups(world.tables);
        }
        return groups;
    }

    /** The mobj that a following camera keeps to. */
    public static @Nullable Mobj followed(World world, View view) {
        Mobj selected = view.setting(FOLLOWED, "").equals("player") ? null : view.selectedMobj(world);
        return selected != null ? selected : world.viewedPlayer().mobj;
    }

    /** Where a view looks, in a picture of this size. It moves by whole pixels, so that lines do not shimmer. */
    public Viewport viewport(World world, View view, double width, double height) {
        Camera camera = view.camera();
        Viewport port = camera == null
                ? Viewport.fitting(terrain(world).shapes().bounds(), width, height)
                : new Viewport(camera.x(), camera.y(), camera.zoom(), width, height);
        Mobj followed = view.follow() ? followed(world, view) : null;
        if (followed != null) {
            double scale = camera == null ? Math.max(FOLLOW_SCALE, port.scale()) : port.scale();
            port = new Viewport(Fixed.toDouble(followed.x), Fixed.toDouble(followed.y), scale, width, height);
        }
        return port.centredOn(
                Math.rint(port.x() * port.scale()) / port.scale(), Math.rint(port.y() * port.scale()) / port.scale());
    }

    /** Draws all that lies on the ground: overlays, mobjs, the selection and labels. */
    public void draw(MapPainter map, Frame frame, View view, Iterable<Sketch> sketches, @Nullable Subject hover) {
        World world = frame.world();
        Subject selection = view.selection();
        var highlights = new Highlights(map, world, groups(world));
        highlights.under(selection, true);
        highlights.under(Objects.equals(hover, selection) ? null : hover, false);
        sketches.forEach(sketch -> sketch.drawUnder(map));
        drawRipples(map, frame);
        drawMobjs(map, world, view, view.sprites() ? spritesOf(frame.game()) : null);
        sketches.forEach(sketch -> sketch.draw(map));
        highlights.over(Objects.equals(hover, selection) ? null : hover, false);
        highlights.over(selection, true);
        sketches.forEach(sketch -> sketch.drawOnTop(map));
        map.finish();
    }

    private SpriteLayer spritesOf(Game game) {
        if (sprites == null || !sprites.isFor(game)) {
            sprites = new SpriteLayer(game);
        }
        return sprites;
    }

    private void drawMobjs(MapPainter map, World world, View view, @Nullable SpriteLayer pictures) {
        Map<MobjKind, List<Mobj>> layers = new EnumMap<>(MobjKind.class);
        Viewport port = map.viewport();
        Box visible = port.bounds().grown(160);
        int lively = 0;
        for (Thinker thinker : world.level.thinkers) {
            if (thinker instanceof Mobj mobj
                    && !mobj.removed
                    && visible.contains(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y))) {
                MobjKind kind = MobjKind.of(mobj);
                layers.computeIfAbsent(kind, any -> new ArrayList<>()).add(mobj);
                lively += kind.acts() ? 1 : 0;
            }
        }
        var glyphs = new Glyphs(map, world, lively);
        if (layers.getOrDefault(MobjKind.MONSTER, List.of()).size() <= MOST_KEPT_CLEAR) {
            layers.getOrDefault(MobjKind.MONSTER, List.of()).forEach(mobj -> map.keepClear(mobj, false));
        }
        layers.getOrDefault(MobjKind.PLAYER, List.of()).stream()
                .limit(MOST_KEPT_CLEAR)
                .forEach(mobj -> map.keepClear(mobj, true));
        StateGroups states = groups(world);
        layers.forEach((kind, mobjs) -> {
            if (pictures != null) {
                mobjs.sort(Comparator.<Mobj>comparingInt(mobj -> mobj.y).reversed());
            }
            for (Mobj mobj : mobjs) {
                Ink ink = MobjKind.inkOf(mobj, states);
                if (pictures == null || !pictures.draw(map, mobj, kind, ink)) {
                    glyphs.draw(
                            mobj,
                            kind,
                            ink,
                            port.pixelX(Fixed.toDouble(mobj.x)),
                            port.pixelY(Fixed.toDouble(mobj.y)),
                            mobj.id == view.selectedThinker());
                }
            }
        });
    }

    /** A ring spreads from a monster that has just woken, to catch the eye. */
    private static void drawRipples(MapPainter map, Frame frame) {
        List<Mark> wakings = frame.recentMarks().stream()
                .filter(mark -> mark.kind() == Mark.Kind.WOKE && frame.cursor().ticsDone() - mark.tic() < RIPPLE_TICS)
                .toList();
        for (Mark mark : wakings.size() <= MOST_RIPPLES ? wakings : List.<Mark>of()) {
            Mobj mobj = frame.world().level.mobj(mark.mobj());
            double age = (frame.cursor().ticsDone() - mark.tic()) / (double) RIPPLE_TICS;
            if (mobj != null) {
                map.circle(
                        Fixed.toDouble(mobj.x),
                        Fixed.toDouble(mobj.y),
                        (map.pixelRadius(mobj) + 4 + 16 * age) / map.viewport().scale(),
                        map.pen(Ink.SEE, 2, 0.7 * (1 - age)));
            }
        }
    }
}
