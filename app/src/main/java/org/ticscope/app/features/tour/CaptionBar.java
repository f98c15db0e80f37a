package org.ticscope.app.features.tour;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.ticscope.app.shell.widget.Widgets;

/** One caption, with the button that leads on from it. */
final class CaptionBar extends HBox {
    private final Label place = Widgets.rigid(Widgets.label("", "muted"));
    private final Label words = Widgets.named("tour-caption", Widgets.growing(Widgets.paragraph("")));
    private final Button next = Widgets.rigid(Widgets.button("tour-next", "", () -> {}, "accent"));

    CaptionBar(Runnable close) {
        getStyleClass().add("caption-bar");
        getChildren().addAll(place, words, next, Widgets.rigid(Widgets.button("tour-close", "Skip", close, "flat")));
    }

    void say(String where, String text, String action, Runnable onward) {
        place.setText(where);
        words.setText(text);
        next.setText(action);
        next.setOnAction(event -> onward.run());
    }
}
