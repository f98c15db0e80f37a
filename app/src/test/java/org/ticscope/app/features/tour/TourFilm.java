package org.ticscope.app.features.tour;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.Button;
import org.ticscope.app.picture.render.GifFilm;
import org.ticscope.app.shell.window.WindowTest;
import org.ticscope.sim.debug.history.Cursor;

/** Films the first minute in the window, for the top of the README. Its argument is the GIF to write. */
public final class TourFilm extends WindowTest {
    private static final int TICS_A_FRAME = 6;
    private static final int DRAG_FRAMES = 14;

    private final GifFilm film = new GifFilm();

    public static void main(String[] arguments) {
        int status = 0;
        try {
            Files.write(Path.of(arguments[0]), new TourFilm().take());
        } catch (IOException | RuntimeException | AssertionError e) {
            e.printStackTrace();
            status = 1;
        }
        System.exit(status);
    }

    private byte[] take() throws IOException {
        settingsFolder = Files.createTempDirectory("tour-film");
        open(TourFeature.opening(), 1100, 660);
        act(() -> {
            shell.command(TourFeature.COMMAND).orElseThrow().run();
            bench.pause();
        });
        act(() -> bench.seek(Cursor.after(115)));
        shoot(200);
        while (button().getText().equals("Next")) {
            act(() -> bench.seek(Cursor.after(bench.frame().cursor().tic() + TICS_A_FRAME)));
            shoot(11);
        }
        shoot(150);
        do {
            act(button()::fire);
            shoot(110);
        } while (button().getText().equals("Step"));
        shoot(90);
        act(button()::fire);
        shoot(100);
        drag(onMobj(fromFx(bench::selection).number()));
        for (int i = 0; i < DRAG_FRAMES; i++) {
            moveBy(i < DRAG_FRAMES / 2 ? -20 : 17, i < DRAG_FRAMES / 2 ? 4 : 9);
            shoot(18);
        }
        shoot(200);
        return film.finish();
    }

    private Button button() {
        return fromFx(() -> (Button) shell.control("tour-next").orElseThrow());
    }

    private void shoot(int hundredths) {
        film.add(screenshot(), hundredths);
    }
}
