package org.ticscope.app.features.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.FixedSizePane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.FieldAction;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.states.StateGroup;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.play.Mobj;

/** One row of the inspector: a field's name, its editor, and under them any refusal. */
final class FieldRow extends VBox {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass FADING = PseudoClass.getPseudoClass("fading");
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    private final Workbench bench;
    private final FieldModel model;
    private final Editor editor;
    private final PauseTransition flash = new PauseTransition(Duration.millis(450));

    FieldRow(Workbench bench, List<FieldAction> actions, FieldModel model) {
        this.bench = bench;
        this.model = model;
        Field field = model.field();
        editor = Editor.of(model, bench.world());
        editor.node().setId("field-" + field.key());
        editor.node().setAccessibleText(field.label());
        getStyleClass().add("field-row");
        var value = new HBox(
                field.unit() == Unit.SWITCH
                        ? editor.node()
                        : Widgets.growing(Widgets.styled(new FixedSizePane(editor.node()), "field-box")));
        value.setAlignment(Pos.CENTER_RIGHT);
        value.getStyleClass().add(field.unit() == Unit.SWITCH ? "field-switch" : "field-value");

        value.getChildren().addAll(helpers());
        HBox line = Widgets.row(4, Widgets.growing(names(actions)), value);
        getChildren().add(line);
        if (field.key().startsWith("MF_")) {
            getChildren().add(Widgets.paragraph(field.help(), "muted", "fine", "field-help"));
        }
        Label refusal = Widgets.named("refusal-" + field.key(), Widgets.paragraph("", "problem", "fine"));
        model.refusalProperty().addListener((property, old, reason) -> {
            refusal.setText(reason);
            getChildren().remove(refusal);
            if (!reason.isEmpty()) {
                getChildren().add(1, refusal);
            }
            pseudoClassStateChanged(REFUSED, !reason.isEmpty());
        });
        flash.setOnFinished(event -> pseudoClassStateChanged(CHANGED, false));
        setOnContextMenuRequested(event -> {
            event.consume();
            Menus.show(
                    this,
                    Side.BOTTOM,
                    List.of(actions.stream()
                            .map(action -> Command.of(
                                    action.title(), () -> action.action().accept(model.subject(), field)))
                            .toList()));
        });
    }

    void refresh(Frame frame, Subject subject, boolean raw) {
        boolean another = !subject.equals(model.subject());
        // In play most values change all the time, so the bright flash is kept for stepping and editing.
        if (model.update(frame, subject, raw) && !bench.isPlaying()) {
            pseudoClassStateChanged(CHANGED, true);
            flash.playFromStart();
        }
        pseudoClassStateChanged(FADING, model.isChanged());
        if (another) {
            editor.revert();
        } else {
            editor.show();
        }
    }

    void reset() {
        model.reset();
        editor.revert();
    }

    private HBox names(List<FieldAction> actions) {
        Field field = model.field();
        Label label = Widgets.rigid(Widgets.named("label-" + field.key(), Widgets.label(field.label())));
        var names = new HBox(6, label);
        names.setAlignment(Pos.BASELINE_LEFT);
        names.setMinWidth(0);
        names.setMaxHeight(USE_PREF_SIZE);
        int room = field.unit() == Unit.SWITCH ? 38 : 20;
        if (!field.doomName().equalsIgnoreCase(field.label().replace(" ", ""))
                && field.doomName().length() + field.label().length() <= room) {
            names.getChildren().add(Widgets.label(field.doomName(), "muted", "doom-name"));
        }
        Optional<FieldAction> onClick =
                actions.stream().filter(FieldAction::onClick).findFirst();
        Widgets.explain(
                names,
                () -> model.explanation()
                        + onClick.map(action ->
                                        "\n\nClick the name: " + action.title().toLowerCase(Locale.ROOT) + ".")
                                .orElse(""));
        onClick.ifPresent(action -> {
            label.getStyleClass().add("field-link");
            label.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    action.action().accept(model.subject(), field);
                }
            });
        });
        return names;
    }

    /** The small buttons that pick a value, or go to what it names. */
    private List<Button> helpers() {
        Field field = model.field();
        List<Button> buttons = new ArrayList<>();
        if (field.unit() == Unit.MOBJ && field.editable()) {
            buttons.add(Widgets.iconButton(
                    "pick-" + field.key(),
                    Feather.CROSSHAIR,
                    "Choose by clicking the map",
                    () -> bench.pickMobj("Click the new " + field.label().toLowerCase(Locale.ROOT), model::submit)));
        }
        if (field.unit() == Unit.MOBJ || field.unit() == Unit.THINKER || field.unit() == Unit.SECTOR) {
            Button go = Widgets.iconButton(
                    "go-" + field.key(), Feather.ARROW_UP_RIGHT, "Select it", () -> named().ifPresent(bench::select));
            go.hoverProperty().addListener((property, old, over) -> bench.hover(over ? named().orElse(null) : null));
            buttons.add(go);
        }
        if (field.unit() == Unit.STATE && field.editable()) {
            buttons.add(Widgets.iconButton(
                    "choose-" + field.key(),
                    Feather.CHEVRON_DOWN,
                    "Choose one of its own states",
                    () -> Menus.show(editor.node(), Side.BOTTOM, List.of(stateMenu()))));
        }
        return buttons;
    }

    private Optional<Subject> named() {
        return Optional.of(
                        model.field().unit() == Unit.SECTOR
                                ? Subject.sector(model.value())
                                : Subject.thinker(model.value()))
                .filter(subject -> subject.existsIn(bench.world()));
    }

    private List<Command> stateMenu() {
        Mobj mobj = model.subject().mobjIn(bench.world());
        StateGroups groups = bench.scene().groups(bench.world());
        return StateGroup.LABELLED.stream()
                .filter(group -> mobj != null && group.entry(mobj.info) != StateId.NULL)
                .map(group -> Command.submenu(
                        group.title() + ": " + group.doing(),
                        () -> groups.statesOf(Objects.requireNonNull(mobj).type, group).stream()
                                .map(state -> Command.of(
                                        state.name()
                                                + (state.action() == Action.NONE
                                                        ? ""
                                                        : "   " + state.action().doomName()),
                                        () -> model.submit(state.number())))
                                .toList()))
                .toList();
    }
}
