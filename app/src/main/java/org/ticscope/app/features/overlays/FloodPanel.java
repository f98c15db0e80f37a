package org.ticscope.app.features.overlays;

import java.util.List;
import java.util.stream.IntStream;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.overlays.common.OverlayPhrases;
import org.ticscope.app.picture.overlays.sound.FloodSketch;
import org.ticscope.app.picture.overlays.sound.PathDiagram;
import org.ticscope.app.picture.overlays.sound.SoundOverlay;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.senses.Flood;
import org.ticscope.sim.debug.senses.Flood.Arrival;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.play.Mobj;

/** Steps through a flood, previews one, and shows the way by which it reached the selection. */
final class FloodPanel extends OverlayPanel<FloodSketch> {
    private static final String LATEST = "latest";
    private static final String POINT = "point";

    /** A film of the spread has at most so many frames, and lasts at most so long. */
    private static final int FILM_FRAMES = 60;

    private static final double FILM_MILLIS = 5000;
    private static final double SLOWEST_FRAME_MILLIS = 450;

    private final Options source = new Options("flood", this::chooseSource)
            .with(LATEST, "Latest shot", "The noise of the last shot that was really fired")
            .with(
                    SoundOverlay.PLAYER,
                    "If I fired now",
                    "What a shot from where the player stands would reach. It runs on a copy of the world.")
            .with(POINT, "If I fired here…", "Click a place on the map");
    private final Slider slider = Widgets.named("flood-step", Widgets.growing(new Slider(1, 1, 1)));
    private final Label heading = Widgets.label("", "strong");
    private final Label sentence = Widgets.named("flood-sentence", Widgets.paragraph(""));
    private final Diagram path;
    private final Timeline film = new Timeline();
    private int steps;
    private boolean showing;

    FloodPanel(Workbench bench, SoundOverlay overlay) {
        super(bench, overlay::prepare);
        path = new Diagram(bench, "flood-path");
        path.needs(380, 130);
        slider.setBlockIncrement(1);
        slider.setAccessibleText("Step of the flood");
        slider.valueProperty().addListener((property, old, now) -> {
            if (!showing) {
                goTo((int) Math.round(now.doubleValue()));
            }
        });
        bench.playingProperty().addListener((property, old, playing) -> {
            if (playing) {
                film.stop();
                bench.changeSetting(SoundOverlay.STEP, null);
            }
        });
        setTop(Widgets.bar(
                source,
                Widgets.button("flood-spread", "Watch it spread", this::spread, "small"),
                Widgets.iconButton("flood-first", Feather.SKIP_BACK, "Back to the shot", () -> goTo(1)),
                Widgets.iconButton("flood-back", Feather.CHEVRON_LEFT, "One sector back", () -> goTo(step() - 1)),
                slider,
                Widgets.iconButton("flood-next", Feather.CHEVRON_RIGHT, "One sector on", () -> goTo(step() + 1)),
                Widgets.iconButton("flood-last", Feather.SKIP_FORWARD, "The whole flood", () -> goTo(steps))));
        setSide(340, heading, sentence);
        setCenter(path);
    }

    @Override
    protected void show(FloodSketch sketch, View view) {
        String from = view.setting(SoundOverlay.FROM, LATEST);
        source.show(from.equals(LATEST) || from.equals(SoundOverlay.PLAYER) ? from : POINT);
        if (steps != sketch.steps()) {
            film.stop();
        }
        steps = sketch.steps();
        showing = true;
        slider.setMax(Math.max(1, steps));
        if (!slider.isValueChanging()) {
            slider.setValue(step());
        }
        slider.setDisable(steps < 2);
        showing = false;
        heading.setText(sketch.caption().text());
        Flood flood = sketch.flood();
        Mobj listener = sketch.listener();
        List<Arrival> arrivals = flood == null ? List.of() : flood.arrivals();
        sentence.setText(
                sketch.growing() && !arrivals.isEmpty()
                        ? FloodSketch.sentence(arrivals.get(arrivals.size() - 1))
                        : "Only a player's weapon makes noise. It spreads at once and never fades, until a closed door or a second sound-blocking line stops it (P_NoiseAlert).");
        if (flood == null) {
            path.showNote("Fire a shot, or try \"If I fired now\".");
        } else if (listener == null) {
            path.showNote("Select a monster to see the way by which the noise reached it.");
        } else if (flood.arrivalIn(listener.sector) == null) {
            path.showNote(OverlayPhrases.name(sketch.world(), listener.id) + " stands in sector " + listener.sector
                    + ". " + sketch.explainSector(listener.sector));
        } else {
            path.show(
                    sketch.explainSector(listener.sector),
                    (board, width, height) ->
                            PathDiagram.draw(board, sketch.world(), flood.pathTo(listener.sector), listener, width));
        }
    }

    private int step() {
        int step = bench.view().number(SoundOverlay.STEP, 0);
        return step == 0 ? steps : Math.min(step, steps);
    }

    /** Steps through the whole flood by itself, until the user takes over. */
    private void spread() {
        goTo(1);
        int all = steps;
        int frames = Math.min(FILM_FRAMES, all - 1);
        double millis = Math.min(SLOWEST_FRAME_MILLIS, FILM_MILLIS / Math.max(1, frames));
        film.getKeyFrames()
                .setAll(IntStream.rangeClosed(1, frames)
                        .mapToObj(frame -> new KeyFrame(
                                Duration.millis(frame * millis), event -> showStep(1 + (all - 1) * frame / frames)))
                        .toList());
        film.playFromStart();
    }

    private void goTo(int step) {
        film.stop();
        bench.pause();
        showStep(step);
    }

    private void showStep(int step) {
        bench.changeView(view -> view.withOverlay("sound", true)
                .withSetting(SoundOverlay.STEP, step >= steps ? null : String.valueOf(Math.max(1, step))));
    }

    private void chooseSource(String value) {
        if (value.equals(POINT)) {
            bench.pickPoint(
                    "Click where the shot would be fired",
                    point -> showFrom(Math.round(point.x()) + " " + Math.round(point.y())));
        } else {
            showFrom(value.equals(LATEST) ? null : value);
        }
    }

    private void showFrom(@Nullable String from) {
        film.stop();
        bench.changeView(view -> view.withOverlay("sound", true)
                .withSetting(SoundOverlay.FROM, from)
                .withSetting(SoundOverlay.STEP, null));
    }
}
