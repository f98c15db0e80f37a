package org.ticscope.app.shell.mapview;

import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Halt;
import org.ticscope.sim.play.LevelResult;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;

/** Says why nothing on the map is moving: a tally or text screen, the end of the game, a pause or a halt. */
final class PhaseCard extends VBox {

    private final Label title = Widgets.label("", "heading");
    private final Label text = Widgets.paragraph("");

    /** What the card says. */
    record Words(String title, String text) {}

    PhaseCard() {
        setId("phase-card");
        getStyleClass().addAll("floating", "map-card");
        getChildren().addAll(title, text);
        setMaxWidth(440);
        setMouseTransparent(true);
        Widgets.show(this, false);
    }

    void refresh(Frame frame) {
        Words words = wordsFor(frame);
        Widgets.show(this, words != null);
        if (words != null) {
            title.setText(words.title());
            text.setText(words.text());
        }
    }

    static @Nullable Words wordsFor(Frame frame) {
        Halt halt = frame.halt();
        World world = frame.world();
        if (halt != null && !frame.cursor().isInside()) {
            return new Words(
                    (Brain.allIn(world).isEmpty() ? "Doom" : "Play") + " cannot finish tic " + halt.tic(),
                    halt.message() + "\n\nYou can step into this tic, go back, or edit the world.");
        }
        String wait = "\n\nNothing thinks here. Fire or use moves on.";
        return switch (world.phase()) {
            case LEVEL ->
                world.isPaused()
                        ? new Words(
                                "The demo's player has paused",
                                "Tics pass, but nothing thinks until the pause key is pressed again.")
                        : null;
            case TALLY -> new Words("Tally screen", tally(world) + wait);
            case TEXT_SCREEN -> new Words("Text screen", tally(world) + wait);
            case ENDED -> new Words("The game is over", tally(world));
        };
    }

    private static String tally(World world) {
        if (world.results().isEmpty()) {
            return world.level.map.name + " is finished.";
        }
        LevelResult last = world.results().get(world.results().size() - 1);
        int seconds = last.tics() / World.TICS_PER_SECOND;
        return String.format(
                Locale.ROOT,
                "%s finished in %d:%02d.\nKills %d of %d · items %d of %d · secrets %d of %d",
                last.map(),
                seconds / 60,
                seconds % 60,
                last.kills(),
                last.totalKills(),
                last.items(),
                last.totalItems(),
                last.secrets(),
                last.totalSecrets());
    }
}
