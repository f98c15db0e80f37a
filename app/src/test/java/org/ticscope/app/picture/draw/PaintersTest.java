package org.ticscope.app.picture.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelReader;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.TerrainPainter;
import org.ticscope.app.shell.window.Headless;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;

class PaintersTest {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 500;

    private static void drawScene(Painter painter) {
        var session = new Session(GameLoader.open(WorldSpec.EMPTY));
        session.seek(300);
        Frame frame = session.frame();
        var scene = new MapScene();
        View view = View.DEFAULT.withSelection(Subject.mobj(4));
        TerrainPainter terrain = scene.terrain(frame.world());
        var map = new MapPainter(
                painter, scene.viewport(frame.world(), view, WIDTH, HEIGHT), Palette.DARK, terrain.shapes(), 1);
        terrain.draw(map, frame.world().level);
        scene.draw(map, frame, view, List.of(), null);
    }

    @Test
    void theScreenAndAPngShowTheSamePicture() {
        Headless.start();
        var awt = new AwtPainter(WIDTH, HEIGHT);
        drawScene(awt);
        BufferedImage png = awt.result();
        PixelReader screen = WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {
            FxPainter.loadFonts();
            var canvas = new Canvas(WIDTH, HEIGHT);
            drawScene(new FxPainter(canvas));
            return canvas.snapshot(null, null).getPixelReader();
        });
        long unlike = IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> Math.abs((png.getRGB(i % WIDTH, i / WIDTH) >> 8 & 0xFF)
                                - (screen.getArgb(i % WIDTH, i / WIDTH) >> 8 & 0xFF))
                        > 40)
                .count();
        // The two smooth the edges of letters differently.
        assertThat(unlike).isLessThan(WIDTH * HEIGHT / 400);
    }

    @Test
    void everyStateGroupHasAColourAndAShapeOfItsOwn() {
        List<Ink> inks = Arrays.stream(StateGroup.values()).map(Ink::of).toList();
        assertThat(inks).extracting(Ink::symbol).doesNotHaveDuplicates();
        for (Palette palette : Palette.values()) {
            assertThat(inks).extracting(palette::of).doesNotHaveDuplicates();
        }
    }
}
