package org.ticscope.app.shell.widget;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.draw.FxPainter;
import org.ticscope.app.picture.eyes.Portraits;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** A small likeness of a mobj or a kind, as it looks in the first-person view. It takes no room until it shows one. */
public final class Portrait extends ImageView {
    /** Drawn at twice its size, for screens of any density. */
    private static final int DENSITY = 2;

    private final int pixels;
    private @Nullable Portraits portraits;
    private List<Object> drawnFrom = List.of();

    public Portrait(int size) {
        pixels = size * DENSITY;
        setFitWidth(size);
        setFitHeight(size);
        getStyleClass().add("portrait");
        Widgets.show(this, false);
    }

    /** Shows a mobj as it is now, or nothing. */
    public void show(Game game, World world, @Nullable Mobj mobj) {
        Widgets.show(this, mobj != null);
        if (mobj != null) {
            Portraits of = Portraits.of(game, portraits);
            draw(of, mobj.type, List.of(of, mobj.info, mobj.state, mobj.flags), () -> of.of(world, mobj, pixels));
        }
    }

    /** Shows one of a kind, standing still. */
    public void show(Game game, Tables tables, MobjType kind) {
        Widgets.show(this, true);
        Portraits of = Portraits.of(game, portraits);
        draw(of, kind, List.of(of, tables.info(kind)), () -> of.of(tables.info(kind), tables, pixels));
    }

    private void draw(Portraits source, MobjType kind, List<Object> inputs, Supplier<Bitmap> picture) {
        portraits = source;
        if (!inputs.equals(drawnFrom)) {
            drawnFrom = inputs;
            setImage(FxPainter.toImage(picture.get()));
            setAccessibleText(kind.title());
        }
    }
}
