package org.ticscope.app.picture.eyes;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** Draws what a mobj sees. It only reads the world. It keeps the game's pictures, and belongs to one thread at a time. */
public final class EyesRenderer {
    private final Game game;
    private final Surfaces surfaces;
    private final Cutouts cutouts;

    public EyesRenderer(Game game) {
        this.game = game;
        surfaces = new Surfaces(game);
        cutouts = new Cutouts(game.wads());
    }

    /** The renderer that was in use, if it is for this game, or else a new one. */
    public static EyesRenderer of(Game game, @Nullable EyesRenderer last) {
        return last != null && last.game == game ? last : new EyesRenderer(game);
    }

    /** Fills the raster, with the selected and the hovered subject outlined. */
    public void draw(Raster raster, World world, Mobj viewer, @Nullable Subject selection, @Nullable Subject hover) {
        var lens = Lens.of(viewer, raster, surfaces.isPlain() ? 1 : Lens.DOOM_STRETCH);
        var lighting = Lighting.of(world, viewer, surfaces.isPlain());
        new RoomPainter(world.level, surfaces, lighting, raster, lens).paint();
        var selected = new Outline(raster, world, selection);
        var hovered = new Outline(raster, world, Objects.equals(hover, selection) ? null : hover);
        selected.coverOwned();
        hovered.coverOwned();
        new ThingPainter(world, cutouts, lighting, raster, lens, List.of(selected, hovered)).paint(viewer);
        hovered.draw(Tones.of(Ink.ACCENT));
        selected.draw(Tones.of(Ink.SELECTION));
        if (viewer.isPlayer() && Mobj.idOf(world.players[viewer.player].mobj) == viewer.id) {
            new WeaponPainter(world, cutouts, raster, lens)
                    .paint(world.players[viewer.player], lighting.ofThing(world.level.sectorOf(viewer).light, 1));
        }
    }

    /** Says whose eyes a view looks through, or why there is nothing to see. */
    public static String caption(World world, View view) {
        Mobj viewer = EyesPlace.viewer(world, view);
        return viewer == null
                ? English.capital(
                                view.setting(EyesPlace.WHOSE, EyesPlace.PLAYER).replaceFirst("^\\d", "mobj $0"))
                        + " is not here at this tic"
                : "Seen by " + Subject.nameOf(viewer, world);
    }
}
