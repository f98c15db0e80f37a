package org.ticscope.app.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.eyes.EyesRenderer;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.render.Renderer;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.view.ViewSettings;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import picocli.CommandLine.Option;

/** What a picture shows, and how it looks. */
final class PictureOptions {
    @Option(
            names = "--select",
            paramLabel = "ID",
            description = "A mobj's id, or \"line 4\", \"sector 2\" or \"player 1\".")
    private @Nullable String select;

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            split = ",",
            description = "Overlays to draw, such as states,sight.")
    List<String> overlays = new ArrayList<>();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "One of an overlay's own settings.")
    Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels. The default is 1200x800.")
    String size = "1200x800";

    @Option(names = "--text-scale", paramLabel = "N", description = "Makes all text N times as large, for slides.")
    double textScale = 1;

    @Option(names = "--theme", paramLabel = "dark|light", description = "The default is dark.")
    String theme = "dark";

    @Option(
            names = "--center",
            paramLabel = "X,Y",
            description = "The map point at the middle. The default is to fit the whole map.")
    private @Nullable String center;

    @Option(
            names = "--zoom",
            paramLabel = "SCALE",
            description = "Pixels to a map unit, about the selection unless --center is given.")
    private @Nullable Double zoom;

    @Option(names = "--follow", description = "Keeps the selection, or else the player, in the middle.")
    boolean follow;

    @Option(
            names = "--eyes",
            paramLabel = "ID",
            description =
                    "Draws what a mobj sees: its id, or player. With --set eyes.place=inset, in a corner of the map.")
    private @Nullable String eyes;

    @Option(names = "--sprites", description = "Draws mobjs with the IWAD's sprites.")
    boolean sprites;

    @Option(names = "--caption", paramLabel = "TEXT", description = "The default is the world's title.")
    String caption = "";

    @Option(names = "--no-legend", description = "Leaves the legend out.")
    boolean noLegend;

    Renderer.Style style() {
        Matcher sides = Pattern.compile("(\\d{1,6})[xX](\\d{1,6})").matcher(size);
        RenderCommand.require(sides.matches(), "--size is a width and a height, such as 1200x800, not " + size + ".");
        RenderCommand.require(theme.matches("dark|light"), "--theme is dark or light, not " + theme + ".");
        return new Renderer.Style(
                Integer.parseInt(sides.group(1)),
                Integer.parseInt(sides.group(2)),
                Palette.valueOf(theme.toUpperCase(Locale.ROOT)),
                caption,
                !noLegend,
                textScale);
    }

    /** A saved view with these options laid over it. */
    View view(View saved, List<Overlay> known) {
        List<String> names = known.stream().map(Overlay::name).toList();
        View view = overlays.isEmpty() ? saved : saved.withOverlays(Set.copyOf(overlays));
        for (String name : overlays) {
            RenderCommand.require(
                    names.contains(name),
                    "--overlay: there is none called \"" + name + "\". There are " + String.join(", ", names) + ".");
        }
        if (eyes != null) {
            view = EyesPlace.MAIN.in(ViewSettings.set(view, EyesPlace.WHOSE, eyes));
        }
        for (var setting : settings.entrySet()) {
            view = ViewSettings.set(view, setting.getKey(), setting.getValue());
        }
        return view.withSelection(select == null ? view.selection() : Subject.parse(select))
                .withSprites(sprites || view.sprites())
                .withFollow(follow || (view.follow() && center == null));
    }

    /** Refuses the eyes of a mobj that is not there. */
    void requireViewer(View view, World world) {
        RenderCommand.require(
                eyes == null || EyesPlace.viewer(world, view) != null,
                "--eyes: " + EyesRenderer.caption(world, view) + ".");
    }

    /** The view with its camera set, once the world is known. */
    View aimed(View view, World world) {
        double scale = zoom == null ? 1 : zoom;
        if (center != null) {
            RenderCommand.require(
                    center.matches("-?\\d{1,5}(\\.\\d+)?, ?-?\\d{1,5}(\\.\\d+)?"),
                    "--center is two numbers, such as 512,-256, not " + center + ".");
            String[] parts = center.split(",", -1);
            return view.withCamera(new Camera(Double.parseDouble(parts[0]), Double.parseDouble(parts[1]), scale));
        }
        Mobj middle = MapScene.followed(world, view);
        return zoom == null || middle == null
                ? view
                : view.withCamera(new Camera(Fixed.toDouble(middle.x), Fixed.toDouble(middle.y), scale));
    }
}
