package org.ticscope.app.features.decision;

import javafx.scene.control.Tooltip;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.Sentence;
import org.ticscope.sim.debug.view.Subject;

/** A sentence that wraps, with its values picked out. Pointing at a name lights what it names, and hovering gives the raw values. */
final class SentenceFlow extends TextFlow {
    private final Workbench bench;
    private @Nullable Sentence sentence;
    private @Nullable Tooltip tooltip;

    SentenceFlow(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("sentence");
        setOnMouseEntered(event -> offerRawValues());
    }

    /** Doom's name follows the sentence, unless it is empty. */
    void show(Sentence words, String doomName) {
        sentence = words;
        boolean raw = bench.view().rawNumbers();
        getChildren().clear();
        for (Sentence.Part part : words.parts()) {
            Subject subject = part.subject();
            Text text = add(part.text(), subject != null ? "name" : part.isValue() ? "value" : "words");
            if (subject != null) {
                text.setOnMouseEntered(event -> bench.hover(subject.existsIn(bench.world()) ? subject : null));
                text.setOnMouseExited(event -> bench.hover(null));
            } else if (raw && part.raw() != null) {
                add(" " + part.raw(), "doom-name");
            }
        }
        if (!doomName.isEmpty()) {
            add("  " + doomName, "doom-name");
        }
        setAccessibleText(words.text());
    }

    Text add(String words, String styleClass) {
        Text text = Widgets.styled(new Text(words), styleClass);
        getChildren().add(text);
        return text;
    }

    private void offerRawValues() {
        Tooltip.uninstall(this, tooltip);
        if (sentence != null && !sentence.rawText().equals(sentence.text())) {
            tooltip = Widgets.tooltip(sentence.rawText());
            Tooltip.install(this, tooltip);
        }
    }
}
