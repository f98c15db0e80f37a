package org.ticscope.app.features.ghosts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.map.Box;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Sketch;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.fixes.SetFix;
import org.ticscope.sim.extension.fixes.TwoWorlds;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** A sheet that plays the world with a bug beside the world without it. */
final class SideBySide {
    private static final double NANOS_PER_TIC = 1e9 / World.TICS_PER_SECOND;
    private static final int MOST_RINGS = 40;

    private static final double ELBOW_ROOM = 150;

    private final Workbench bench;
    private final Shell shell;
    private final TwoWorlds worlds;
    private final Box bounds;
    private final Slider slider;
    private final Label status = Widgets.named("compare-status", Widgets.rigid(Widgets.label("", "muted")));
    private final Button play =
            Widgets.iconButton("compare-play", Feather.PAUSE, "Play or pause both", this::togglePlay);
    private final List<PaintedPane> maps = new ArrayList<>();
    private final MapScene scene = new MapScene();
    private final Clock clock = new Clock();
    private List<Frame> frames = List.of();
    private List<Integer> differing = List.of();

    private SideBySide(Workbench bench, Shell shell, TwoWorlds worlds) {
        this.bench = bench;
        this.shell = shell;
        this.worlds = worlds;
        this.bounds = worlds.points()
                .map(point -> Box.around(Fixed.toDouble(point.x1()), Fixed.toDouble(point.y1()), ELBOW_ROOM))
                .reduce(Box.EMPTY, Box::with);
        this.slider = Widgets.named(
                "compare-tic", Widgets.growing(new Slider(worlds.firstTic, worlds.lastTic, worlds.firstTic)));
    }

    static void open(Workbench bench, Shell shell, Finding finding) {
        Run run = bench.frame().run();
        bench.pause();
        bench.startJob(
                "Playing both worlds",
                job -> new TwoWorlds(run, finding, job::proceed),
                worlds -> shell.showSheet(
                        "With and without " + worlds.comparison.fix().bugName(),
                        new SideBySide(bench, shell, worlds).build()));
    }

    private Node build() {
        double height = Math.max(220, Math.min(520, shell.stage().getHeight() - 330));
        var panes = new HBox(
                10,
                half(0, Ink.GHOST, "As Doom plays it", height),
                half(1, Ink.EXTENSION, "With the fix (not Doom)", height));
        slider.setBlockIncrement(1);
        slider.valueProperty().addListener(any -> showTic());
        HBox transport = Widgets.row(8, play, slider, status);
        Button first = Widgets.button("compare-difference", "Go to the first difference", this::goToDifference);
        first.setDisable(worlds.difference.isEmpty());
        Label verdict = Widgets.growing(Widgets.paragraph(
                worlds.comparison.fix().effect() + " "
                        + worlds.difference
                                .map(found -> "The first decision that differs is at tic "
                                        + found.here().tic() + ".")
                                .orElse("No decision differs by tic " + worlds.lastTic + "."),
                "muted"));
        HBox actions = Widgets.row(8, verdict, Widgets.button("compare-keep", "Keep as a branch", this::keep), first);
        var root = new VBox(10, panes, transport, actions);
        root.setPrefWidth(Math.max(600, Math.min(1240, shell.stage().getWidth() - 140)));
        root.sceneProperty().addListener((any, before, now) -> {
            if (now == null) {
                clock.stop();
            }
        });
        showTic();
        togglePlay();
        return root;
    }

    private Node half(int index, Ink ink, String title, double height) {
        var map = new PaintedPane(bench.theme(), (painter, wide, tall) -> draw(index, painter, wide, tall));
        map.setPrefHeight(height);
        maps.add(map);
        Label heading = Widgets.label(title, "strong");
        heading.setGraphic(new InkIcon(ink));
        VBox half = Widgets.growing(new VBox(5, heading, map));
        half.setPrefWidth(0);
        return half;
    }

    private int tic() {
        return (int) Math.round(slider.getValue());
    }

    private void showTic() {
        frames = Stream.of(worlds.withBug, worlds.withFix)
                .map(side -> {
                    side.session.seek(tic());
                    return side.session.frame();
                })
                .toList();
        differing = TwoWorlds.differing(frames.get(0).world(), frames.get(1).world());
        status.setText("tic " + tic() + " · " + English.countOrNo(differing.size(), "ringed mobj")
                + (differing.size() == 1 ? " differs" : " differ"));
        maps.forEach(PaintedPane::repaint);
    }

    private void draw(int index, Painter painter, double width, double height) {
        Frame frame = frames.get(index);
        TerrainPainter terrain = scene.terrain(frame.world());
        var map = new MapPainter(
                painter,
                Viewport.fitting(bounds, width, height),
                bench.theme().palette(),
                terrain.shapes(),
                bench.theme().pictureScale());
        terrain.draw(map, frame.world().level);
        List<List<Stretch>> paths = (index == 0 ? worlds.withBug : worlds.withFix).paths;
        for (int i = 0; i < paths.size(); i++) {
            double[] points = paths.get(i).stream()
                    .limit(tic() - worlds.firstTic + 1L)
                    .flatMapToDouble(point -> DoubleStream.of(Fixed.toDouble(point.x1()), Fixed.toDouble(point.y1())))
                    .toArray();
            if (points.length > 2) {
                map.path(points, false, map.pen(i == 0 ? Ink.PATH : Ink.PLAYER, 2, 0.8));
            }
        }
        Sketch rings = over -> differing.stream()
                .limit(MOST_RINGS)
                .flatMap(id -> Stream.ofNullable(frame.world().level.mobj(id)))
                .forEach(mobj -> {
                    over.ring(mobj, over.pen(Ink.BRANCH, 2));
                    over.label("health " + mobj.health, mobj, Ink.BRANCH);
                });
        scene.draw(map, frame, View.DEFAULT, List.of(rings), null);
    }

    private void togglePlay() {
        if (clock.running) {
            clock.stop();
        } else {
            clock.start();
        }
    }

    private void goToDifference() {
        shell.closeSheet();
        bench.showPanel("decision");
        worlds.difference.ifPresent(found -> Travel.to(bench, found.here(), found.thinker()));
    }

    private void keep() {
        int tic = tic();
        shell.closeSheet();
        bench.runLong(
                "Branching",
                (session, job) -> {
                    if (session.seek(Cursor.after(worlds.firstTic), job::proceed)) {
                        session.edit(new SetFix(worlds.comparison.fix(), worlds.comparison.twinIsFixed()));
                        session.seek(tic);
                    }
                    return true;
                },
                done -> bench.switchOverlay("branch", true));
    }

    /** Moves the slider at the speed of play. */
    private final class Clock extends AnimationTimer {
        boolean running;
        private long last;

        @Override
        public void start() {
            if (tic() == worlds.lastTic) {
                slider.setValue(worlds.firstTic);
            }
            last = System.nanoTime();
            setRunning(true);
            super.start();
        }

        @Override
        public void stop() {
            setRunning(false);
            super.stop();
        }

        @Override
        public void handle(long now) {
            int due = (int) ((System.nanoTime() - last) / NANOS_PER_TIC);
            last += (long) (due * NANOS_PER_TIC);
            if (due > 0 && !slider.isValueChanging()) {
                slider.setValue(tic() + due);
            }
            if (tic() >= worlds.lastTic || shell.sheetProperty().get() == null) {
                stop();
            }
        }

        private void setRunning(boolean value) {
            running = value;
            play.setGraphic(new FontIcon(value ? Feather.PAUSE : Feather.PLAY));
        }
    }
}
