package org.ticscope.app.picture.render;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.AwtPainter;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.SvgPainter;
import org.ticscope.app.picture.map.Glyphs;
import org.ticscope.app.picture.map.LegendEntry;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/** Draws a session as the window would show it under a view. It uses the session on the caller's thread. */
public final class Renderer {
    /** How pictures look. An empty caption stands for the game's title, or for what a panel's picture says of itself. */
    public record Style(int width, int height, Palette palette, String caption, boolean legend, double textScale) {
        private static final int LEAST = 160;
        private static final int MOST = 8192;
        private static final double LEAST_TEXT_SCALE = 0.5;
        private static final int MOST_TEXT_SCALE = 8;

        public Style(int width, int height, Palette palette, String caption, boolean legend) {
            this(width, height, palette, caption, legend, 1);
        }

        public Style {
            if (Math.min(width, height) < LEAST || Math.max(width, height) > MOST) {
                throw new BadInputException("a picture's width and height are each " + LEAST + " to " + MOST
                        + " pixels, not " + width + "x" + height);
            }
            if (!(textScale >= LEAST_TEXT_SCALE && textScale <= MOST_TEXT_SCALE)) {
                throw new BadInputException(
                        "the text scale is " + LEAST_TEXT_SCALE + " to " + MOST_TEXT_SCALE + ", not " + textScale);
            }
            if (Math.min(width, height) < LEAST * textScale / 2) {
                throw new BadInputException(
                        "a picture of " + width + "x" + height + " has no room for text at scale " + textScale);
            }
        }
    }

    /** Browsers show GIF frames of less than two hundredths of a second slowly, so this is one tic's worth at best. */
    private static final double HUNDREDTHS_A_TIC = 100.0 / 35;

    private static final int MOST_FRAMES = 2100;

    private final List<Overlay> overlays;
    private final @Nullable PanelPicture panel;
    private final Style style;
    private final MapScene scene = new MapScene();

    /** For the product's overlays, pass {@code Features.overlays()}. */
    public Renderer(List<Overlay> overlays, Style style) {
        this(overlays, null, style);
    }

    /** Draws one panel's picture in place of the map. */
    public Renderer(PanelPicture panel, Style style) {
        this(List.of(), panel, style);
    }

    private Renderer(List<Overlay> overlays, @Nullable PanelPicture panel, Style style) {
        this.overlays = List.copyOf(overlays);
        this.panel = panel;
        this.style = style;
    }

    /** Says so if a panel's picture is too large for the size and text scale, and so would be cropped. */
    public Optional<String> cropping(Session session, View view) {
        return panel == null
                ? Optional.empty()
                : figure(session, view, false).cropping(panel.source().prepare(session, session.frame(), view));
    }

    /** One svg element, of the moment that the session is at. Its text is escaped, so it can go straight into a page. */
    public String svg(Session session, View view) {
        var painter = new SvgPainter(style.width(), style.height());
        draw(painter, session, view, figure(session, view, false));
        return painter.result();
    }

    public byte[] png(Session session, View view) {
        return AwtPainter.png(image(session, view, figure(session, view, false)));
    }

    /**
     * A looping film from where the session is to a later tic, where it leaves the session.
     *
     * @param every how many tics pass between frames
     * @param speed 1 for real time
     */
    public byte[] gif(Session session, View view, int lastTic, int every, double speed) {
        int first = session.cursor().tic();
        if ((lastTic - first) / every >= MOST_FRAMES) {
            throw new BadInputException(
                    "a GIF holds at most " + MOST_FRAMES + " frames: take fewer tics, or more tics to a frame");
        }
        Figure figure = figure(session, view, true);
        var film = new GifFilm();
        for (int tic = first; ; tic = Math.min(lastTic, tic + every)) {
            boolean last = tic >= lastTic || session.halt() != null;
            film.add(image(session, view, figure), last ? 120 : every * HUNDREDTHS_A_TIC / speed);
            if (last) {
                return film.finish();
            }
            session.seek(Math.min(lastTic, tic + every));
        }
    }

    private BufferedImage image(Session session, View view, Figure figure) {
        var painter = new AwtPainter(style.width(), style.height());
        draw(painter, session, view, figure);
        return painter.result();
    }

    private void draw(Painter painter, Session session, View view, Figure figure) {
        Frame frame = session.frame();
        if (panel != null) {
            figure.draw(painter, frame, panel.source().prepare(session, frame, view));
            return;
        }
        figure.draw(
                painter,
                scene,
                frame,
                view,
                overlays.stream()
                        .filter(overlay -> overlay.isOn(view))
                        .map(overlay -> overlay.prepare(session, frame, view))
                        .toList());
    }

    /** A still lists only the states that are in it, and a film lists them all. */
    private Figure figure(Session session, View view, boolean film) {
        if (panel != null) {
            // A film has one caption, so it cannot be the words of one moment.
            String own = film
                    ? session.game().name()
                    : panel.source().prepare(session, session.frame(), view).description();
            return new Figure(style, style.caption().isEmpty() ? own : style.caption(), List.of());
        }
        World world = session.world();
        Set<Ink> present = world.level.thinkers.mobjs().stream()
                .map(mobj -> MobjKind.inkOf(mobj, scene.groups(world)))
                .collect(Collectors.toSet());
        List<LegendEntry> own = overlays.stream()
                .filter(overlay -> view.showsOverlay(overlay.name()))
                .flatMap(overlay -> overlay.legend().stream())
                .toList();
        Stream<LegendEntry> glyphs = Glyphs.LEGEND.stream()
                .filter(entry -> (film || present.contains(entry.ink()))
                        && own.stream()
                                .noneMatch(other -> other.ink() == entry.ink() && other.symbol() == entry.symbol()));
        return new Figure(
                style,
                style.caption().isEmpty() ? session.game().name() : style.caption(),
                style.legend() ? Stream.concat(own.stream(), glyphs).distinct().toList() : List.of());
    }
}
