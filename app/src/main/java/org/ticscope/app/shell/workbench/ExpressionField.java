package org.ticscope.app.shell.workbench;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.CompletionList;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.sim.debug.words.Setting;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.expression.ExpressionException;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;

/**
 * A field for an expression about the open game. It completes words, and shows the mistake as it is typed.
 *
 * @param <T> what its grammar makes of the text
 */
public final class ExpressionField<T> extends VBox {
    /** Reads all the tokens, or refuses. The world is the one on show, to look at. */
    @FunctionalInterface
    public interface Grammar<T> {
        T read(Tokens tokens, Setting setting, World world);
    }

    private final Workbench bench;
    private final Grammar<T> grammar;
    private final TextField field = Widgets.styled(new TextField(), "mono");
    private final CompletionList completions = new CompletionList(field);
    private final Label mistake = Widgets.paragraph("", "fine");
    private @Nullable Setting setting;

    /** The text field has the name, and the line below it the name with "-mistake". */
    public ExpressionField(Workbench bench, String name, String example, Grammar<T> grammar) {
        super(2);
        this.bench = bench;
        this.grammar = grammar;
        field.setPromptText(example);
        setStyle("-fx-pref-width: 34em;");
        // This kind of handler runs last, once the text and the caret have both followed the key.
        field.setOnKeyTyped(event -> {
            if (!event.getCharacter().matches("[\\t\\r\\n\\e]")) {
                complete(false);
            }
        });
        Widgets.takeKey(field, KeyCode.DOWN, () -> complete(true));
        field.textProperty().addListener((property, old, now) -> read(false));
        mistake.managedProperty().bind(mistake.textProperty().isNotEmpty());
        getChildren().addAll(Widgets.named(name, field), Widgets.named(name + "-mistake", mistake));
    }

    public String text() {
        return field.getText().strip();
    }

    public void setText(String text) {
        completions.hide();
        field.setText(text);
        field.end();
    }

    public void focus() {
        field.requestFocus();
        field.end();
    }

    public void onEnter(Runnable action) {
        field.setOnAction(event -> action.run());
    }

    /** What the text means, or else nothing, with the mistake shown and selected. */
    public Optional<T> submit() {
        completions.hide();
        return read(true);
    }

    private Optional<T> read(boolean finished) {
        mistake.setText("");
        if (text().isEmpty() && !finished) {
            return Optional.empty();
        }
        try {
            return Optional.of(grammar.read(new Tokens(field.getText()), setting(), bench.world()));
        } catch (BadInputException refusal) {
            boolean cutShort = refusal instanceof ExpressionException at && at.start() == field.getLength();
            mistake.setText(Notices.sentence(refusal));
            showAsUnfinished(cutShort && !finished);
            if (finished && refusal instanceof ExpressionException at) {
                field.requestFocus();
                field.selectRange(at.start(), at.end());
            }
            return Optional.empty();
        }
    }

    private void complete(boolean asked) {
        int caret = field.getCaretPosition();
        Completions found =
                Completions.at(field.getText(), caret, tokens -> grammar.read(tokens, setting(), bench.world()));
        String typed = field.getText(found.start(), caret);
        boolean begun = !typed.isEmpty() || field.getText(0, caret).endsWith(".");
        if (asked || (begun && !found.words().equals(List.of(typed)))) {
            completions.show(found);
        } else {
            completions.hide();
        }
        if (completions.isShowing()) {
            showAsUnfinished(true);
        }
    }

    /** What is only half typed is no cause for alarm. */
    private void showAsUnfinished(boolean unfinished) {
        mistake.getStyleClass().removeAll("muted", "problem");
        mistake.getStyleClass().add(unfinished ? "muted" : "problem");
    }

    private Setting setting() {
        if (setting == null || setting.game() != bench.game()) {
            setting = new Setting(bench.game());
        }
        return setting;
    }
}
