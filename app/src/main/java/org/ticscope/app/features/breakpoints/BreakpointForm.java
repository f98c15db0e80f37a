package org.ticscope.app.features.breakpoints;

import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.ExpressionField;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.breakpoint.OnField;
import org.ticscope.sim.debug.breakpoint.Trigger;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.StopCondition;
import org.ticscope.sim.input.BadInputException;

/** A sentence to fill in: "Break when [Imp 12] [has a field] [Health] [falls below] [20]". */
final class BreakpointForm extends FlowPane {
    private static final String ANYTHING = "anything";

    private final Workbench bench;
    private final Consumer<Trigger> done;
    private final ChoiceBox<String> who = Widgets.named("break-who", new ChoiceBox<>());
    private final ChoiceBox<TriggerKind> recipe =
            Widgets.named("break-what", new ChoiceBox<>(FXCollections.observableArrayList(TriggerKind.ALL)));
    private final ComboBox<Field> field = Widgets.named("break-field", new ComboBox<>());
    private final ChoiceBox<OnField.Condition> condition = Widgets.named(
            "break-condition", new ChoiceBox<>(FXCollections.observableArrayList(OnField.Condition.values())));
    private final TextField text = Widgets.named("break-value", new TextField());
    private final ExpressionField<StopCondition> expression;
    private final Label problem = Widgets.named("break-problem", Widgets.label("", "problem"));

    BreakpointForm(Workbench bench, Consumer<Trigger> done) {
        super(6, 4);
        this.bench = bench;
        this.done = done;
        expression = new ExpressionField<>(
                bench,
                "break-expression",
                "player.health < 50, or: damaged where damage > 20",
                (tokens, setting, world) -> new StopCondition(tokens, setting, world).triedIn(world));
        expression.onEnter(this::submit);
        setAlignment(Pos.CENTER_LEFT);
        setRowValignment(VPos.BASELINE);
        recipe.setConverter(Widgets.wording(TriggerKind::words));
        field.setConverter(Widgets.wording(Field::label));
        condition.setConverter(Widgets.wording(OnField.Condition::words));
        recipe.setValue(TriggerKind.ALL.get(0));
        condition.setValue(OnField.Condition.CHANGES);
        who.setStyle("-fx-pref-width: 12em;");
        text.setPrefColumnCount(9);
        text.setOnAction(event -> submit());
        recipe.valueProperty().addListener((property, old, now) -> {
            text.clear();
            arrange();
        });
        condition.valueProperty().addListener((property, old, now) -> arrange());
        getChildren()
                .addAll(
                        Widgets.label("Break when"),
                        who,
                        recipe,
                        field,
                        condition,
                        text,
                        expression,
                        Widgets.button("add-breakpoint", "Add", this::submit, "accent"),
                        problem);
        refresh();
    }

    /** Follows the selection. */
    void refresh() {
        Subject selection = bench.selection();
        List<Field> fields = selection == null ? List.of() : Fields.of(bench.world(), selection);
        List<String> names = selection == null || fields.isEmpty()
                ? List.of(ANYTHING)
                : List.of(selection.title(bench.world()), ANYTHING);
        if (!who.getItems().equals(names)) {
            who.getItems().setAll(names);
            if (!field.getItems().equals(fields)) {
                field.getItems().setAll(fields);
                field.getSelectionModel().selectFirst();
            }
            who.setValue(names.get(0));
            arrange();
        }
    }

    private void arrange() {
        TriggerKind chosen = recipe.getValue();
        boolean onField = chosen.scope() == TriggerKind.Scope.FIELD;
        if (chosen.scope() != TriggerKind.Scope.MOBJ) {
            who.setValue(onField ? who.getItems().get(0) : ANYTHING);
        }
        boolean typed = chosen.scope() == TriggerKind.Scope.EXPRESSION;
        Widgets.show(who, !typed);
        Widgets.show(expression, typed);
        who.setDisable(chosen.scope() == TriggerKind.Scope.NOTHING);
        Widgets.show(field, onField);
        Widgets.show(condition, onField);
        Widgets.show(
                text,
                onField
                        ? condition.getValue() != OnField.Condition.CHANGES
                        : !chosen.example().isEmpty());
        Widgets.show(problem, false);
        text.setPromptText(chosen.example());
    }

    private void submit() {
        boolean typed = expression.isVisible();
        if (typed && expression.submit().isEmpty()) {
            return;
        }
        try {
            Subject subject = ANYTHING.equals(who.getValue()) ? null : bench.selection();
            done.accept(recipe.getValue()
                    .maker()
                    .make(new TriggerKind.Entry(
                            bench.world(),
                            subject,
                            field.getValue(),
                            condition.getValue(),
                            typed ? expression.text() : text.getText())));
            expression.setText("");
            Widgets.show(problem, false);
        } catch (BadInputException refusal) {
            problem.setText(refusal.getMessage());
            Widgets.show(problem, true);
        }
    }
}
