package org.ticscope.app.features.lessons;

import java.util.Locale;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.lessons.run.Prose;

/** The pieces that predictions and tasks share. */
final class Cards {
    private Cards() {}

    static VBox question(String kind, Prose ask, Links links) {
        return Widgets.styled(
                new VBox(Widgets.label(kind.toUpperCase(Locale.ROOT), "caption", "kind"), ProseView.of(ask, links)),
                "lesson-card");
    }

    static void addHints(VBox card, PageVisit visit, Links links) {
        visit.hints().forEach(hint -> card.getChildren().add(Widgets.styled(ProseView.of(hint, links), "quote")));
        if (visit.hasMoreHints()) {
            card.getChildren()
                    .add(link("lesson-hint", visit.hints().isEmpty() ? "Give me a hint" : "Another hint", visit::hint));
        }
    }

    static VBox result(boolean right, String headline) {
        Label label = Widgets.named("lesson-result", Widgets.paragraph(headline, "strong", "headline"));
        label.setGraphic(new FontIcon(right ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE));
        return Widgets.styled(new VBox(label), "lesson-card", right ? "right" : "wrong");
    }

    static Hyperlink link(String name, String text, Runnable action) {
        Hyperlink link = Widgets.named(name, new Hyperlink(text));
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setMinHeight(Hyperlink.USE_PREF_SIZE);
        link.setOnAction(event -> action.run());
        return link;
    }
}
