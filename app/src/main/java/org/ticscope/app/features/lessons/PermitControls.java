package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Scrubber;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.Permit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.RemoveMobj;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.field.Choice;
import org.ticscope.sim.debug.field.Field;
import org.ticscope.sim.debug.field.FieldLimits;
import org.ticscope.sim.debug.field.Fields;
import org.ticscope.sim.debug.field.Unit;
import org.ticscope.sim.debug.view.FieldOwner;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.words.Members;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.Movement;
import org.ticscope.sim.extension.steering.SetMovement;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;

/** A control in the page for each thing that a task allows, so that the student need not leave the lesson's tab. */
final class PermitControls {
    private final Workbench bench;
    private final Shell shell;
    private final TaskVisit visit;
    private final World start;
    private final List<Consumer<World>> readers = new ArrayList<>();

    PermitControls(Workbench bench, Shell shell, TaskVisit visit) {
        this.bench = bench;
        this.shell = shell;
        this.visit = visit;
        this.start = visit.page.stage().moment().world();
    }

    void refresh(World world) {
        readers.forEach(reader -> reader.accept(world));
    }

    Optional<Node> of(Permit permit) {
        String who = WorldValues.show(permit.owner(), start);
        int mobj = permit.owner() instanceof Subject subject ? subject.number() : 0;
        return Optional.ofNullable(
                switch (permit.kind()) {
                    case "set" ->
                        row(
                                permit.owner() == Nothing.NONE
                                        ? "Random index"
                                        : (permit.owner() instanceof String word && !word.startsWith("S_")
                                                        ? "Every "
                                                        : "")
                                                + who + ": " + permit.label(start),
                                field(permit));
                    case "drive" ->
                        button(
                                "drive",
                                Feather.NAVIGATION,
                                "Drive the player",
                                () -> visit.drive(() -> shell.control("map").ifPresent(Node::requestFocus)));
                    case "set-lists" ->
                        button("lists", Feather.EDIT_3, "Show the list editor", () -> bench.showPanel("ai-lists"));
                    case "set-mind" ->
                        bench.panels().isOpen(bench.view(), MindEditor.PANEL)
                                ? null
                                : button(
                                        "mind",
                                        Feather.EDIT_3,
                                        "Show the mind's text",
                                        () -> bench.showTall(MindEditor.PANEL));
                    case "set-movement" -> mobj == 0 ? null : row(who + " moves by", movement(mobj));
                    case "move" ->
                        mobj == 0
                                ? null
                                : button(
                                        "move-" + mobj,
                                        Feather.MOVE,
                                        "Place " + who + "…",
                                        () -> bench.pickChange(
                                                "Click where " + who + " should stand",
                                                point -> new MoveMobj(
                                                        mobj, Fixed.nearest(point.x()), Fixed.nearest(point.y())),
                                                visit::edit));
                    case "spawn" ->
                        permit.owner() instanceof String type
                                ? button(
                                        "spawn",
                                        Feather.PLUS,
                                        "Add: " + type + "…",
                                        () -> bench.pickChange(
                                                "Click where it should stand",
                                                point -> new SpawnMobj(
                                                        Members.type(type),
                                                        Fixed.nearest(point.x()),
                                                        Fixed.nearest(point.y()),
                                                        0),
                                                visit::edit))
                                : null;
                    case "remove" ->
                        mobj == 0
                                ? null
                                : button(
                                        "remove-" + mobj,
                                        Feather.TRASH_2,
                                        "Remove " + who,
                                        () -> visit.edit(new RemoveMobj(mobj)));
                    default -> null;
                });
    }

    private Node field(Permit permit) {
        Optional<Field> field = permit.fieldIn(start);
        Unit unit = field.map(Field::unit).orElse(Unit.COUNT);
        Node control = switch (unit) {
            case SWITCH -> {
                var box = new CheckBox();
                box.setOnAction(event -> set(permit, box.isSelected() ? "on" : "off"));
                readers.add(world -> box.setSelected(permit.valueIn(world).equals("on")));
                yield box;
            }
            case CHOICE ->
                menu(
                        field.orElseThrow().choices(start).stream()
                                .map(Choice::name)
                                .toList(),
                        name -> set(permit, name),
                        permit::valueIn);
            case MOBJ -> {
                Button pick =
                        Widgets.button("", () -> bench.pickMobj("Click a thing", id -> set(permit, id.toString())));
                readers.add(world -> pick.setText(permit.valueIn(world) + "…"));
                yield pick;
            }
            default -> typed(permit);
        };
        control.setId("lesson-set-" + permit.field());
        if (unit != Unit.ANGLE) {
            return control;
        }
        return new HBox(turn(permit, Feather.ROTATE_CCW, 45), control, turn(permit, Feather.ROTATE_CW, -45));
    }

    private Node turn(Permit permit, Feather icon, int degrees) {
        return Widgets.iconButton(icon, "Turn 45° " + (degrees > 0 ? "left" : "right"), () -> {
            String now = permit.valueIn(visit.worldOfAttempt());
            if (!now.isEmpty()) {
                set(permit, Values.plain(Double.parseDouble(now) + degrees));
            }
        });
    }

    private TextField typed(Permit permit) {
        TextField box = Widgets.rigid(new TextField());
        box.setPrefColumnCount(permit.valueIn(start).matches("-?[\\d.]{1,7}") ? 4 : 9);
        Runnable commit = () -> {
            if (!box.getText().equals(box.getUserData())) {
                box.setUserData(box.getText());
                // Setting the text empties the box's own history, so that Undo takes back the edit.
                box.setText(box.getText());
                set(permit, box.getText());
            }
        };
        box.setOnAction(event -> commit.run());
        if (scrubStart(permit, start) != null) {
            box.getStyleClass().add("scrubbed");
            box.setTooltip(Widgets.tooltip(Scrubber.HELP));
            Scrubber.attach(bench, box, () -> scrubStart(permit, visit.worldOfAttempt()), visit::edit);
        }
        box.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
        readers.add(world -> {
            if (!box.isFocused() || !box.isUndoable() || box.getUserData() == null) {
                box.setText(permit.valueIn(world));
                box.setUserData(box.getText());
            }
        });
        return box;
    }

    private static Scrubber.@Nullable Start scrubStart(Permit permit, World world) {
        if (permit.owner() == Nothing.NONE) {
            return new Scrubber.Start(
                    Unit.COUNT,
                    new FieldLimits(0, RandomTable.SIZE - 1, List.of()),
                    world.randomIndex,
                    index -> permit.changeTo(Integer.toString(index), world));
        }
        FieldOwner holder = permit.holder(world);
        return Fields.find(world, holder, permit.field())
                .filter(Scrubber::suits)
                .map(field -> Scrubber.Start.of(field, holder, field.get(world, holder)))
                .orElse(null);
    }

    private Node movement(int id) {
        List<Mode> modes = List.of(Mode.values());
        List<String> titles = modes.stream().map(Mode::title).toList();
        return Widgets.named(
                "lesson-movement",
                menu(titles, title -> visit.edit(new SetMovement(id, modes.get(titles.indexOf(title)))), world -> {
                    Mobj mobj = world.level.mobj(id);
                    return mobj == null ? "" : Movement.modeOf(world, mobj).title();
                }));
    }

    private Node menu(List<String> names, Consumer<String> chosen, Function<World, String> present) {
        MenuButton button = Widgets.rigid(new MenuButton());
        button.setMnemonicParsing(false);
        for (String name : names) {
            var item = new MenuItem(name);
            item.setOnAction(event -> chosen.accept(name));
            button.getItems().add(item);
        }
        readers.add(world -> button.setText(present.apply(world)));
        return button;
    }

    private void set(Permit permit, String typed) {
        try {
            visit.edit(permit.changeTo(typed, bench.world()));
        } catch (BadInputException refusal) {
            visit.complain(Notices.sentence(refusal));
        }
    }

    private static Node row(String label, Node control) {
        HBox row = Widgets.row(8, Widgets.growing(Widgets.paragraph(English.capital(label))), control);
        return Widgets.styled(row, "permit");
    }

    private static Node button(String name, Feather icon, String text, Runnable action) {
        Button button = Widgets.button("lesson-" + name, text, action, "permit");
        button.setGraphic(new FontIcon(icon));
        button.setMinWidth(0);
        return button;
    }
}
