package org.ticscope.app.features.inputs;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.ExpressionField;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.search.CommandPart;
import org.ticscope.sim.debug.search.SearchGoal;
import org.ticscope.sim.debug.search.SearchGoal.Aim;
import org.ticscope.sim.debug.search.SearchSpace;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The fields that say what a search tries, and what for. */
final class InputSearchForm extends VBox {
    private final Workbench bench;
    private final FlowPane fields = new FlowPane(12, 6);
    private final Runnable changed;
    private final Runnable submit;
    private final TextField from;
    private final TextField depth;
    private final TextField then;
    private final Map<CommandPart, TextField> ranges = new EnumMap<>(CommandPart.class);
    private final ChoiceBox<Aim> aim = Widgets.named("search-aim", Widgets.rigid(new ChoiceBox<>()));
    private final ExpressionField<SearchGoal> goal;

    InputSearchForm(Workbench bench, Runnable changed, Runnable submit) {
        super(6);
        this.bench = bench;
        this.changed = changed;
        this.submit = submit;
        from = field(
                "from", "After tic", "", 5, "The last tic that stays as it is. Left empty, it follows the cursor.");
        depth = field("depth", "Tics", "2", 3, "How many tics get other commands.");
        ranges.put(
                CommandPart.FORWARD,
                field(
                        "forward",
                        "Forward",
                        "46:50",
                        5,
                        "Values and ranges, such as 46:50 or -50,0,50. 25 walks and 50 runs."));
        ranges.put(CommandPart.STRAFE, field("strafe", "Strafe", "", 5, "Positive to the right."));
        ranges.put(CommandPart.TURN, field("turn", "Turn", "-2:2", 5, "Positive to the left, in the demo's units."));
        ranges.put(CommandPart.BUTTONS, field("buttons", "Buttons", "", 7, "Such as none,fire,fire+use."));
        ranges.values().forEach(range -> range.setPromptText("keep"));
        then = field(
                "then",
                "Then play",
                "10",
                3,
                "How many tics of the run's own commands follow before a sequence is judged.");
        aim.getItems().setAll(Aim.values());
        aim.setConverter(Widgets.wording(each -> switch (each) {
            case UNTIL -> "Until";
            case MAX -> "Highest";
            case MIN -> "Lowest";
        }));
        aim.setValue(Aim.MAX);
        goal = new ExpressionField<>(
                bench,
                "search-goal",
                "player.x, or: happens(attacked)",
                (tokens, setting, world) -> SearchGoal.read(aim.getValue(), tokens, setting, world));
        goal.onEnter(submit);
        HBox wanted =
                Widgets.row(8, aim, Widgets.growing(goal), Widgets.rigid(Dropdown.of("Examples", this::examples)));
        wanted.setStyle("-fx-alignment: baseline-left;");
        getChildren().addAll(fields, wanted);
    }

    private TextField field(String name, String title, String text, int ems, String help) {
        TextField field = Widgets.named("search-" + name, Widgets.withTooltip(new TextField(text), help));
        field.setStyle("-fx-pref-width: " + ems + "em;");
        field.setAccessibleText(title);
        field.setOnAction(event -> submit.run());
        field.textProperty().addListener((property, old, now) -> changed.run());
        fields.getChildren().add(new VBox(1, Widgets.label(title, "fine", "muted"), field));
        return field;
    }

    private List<Command> examples() {
        Mobj selected = bench.selectedMobj();
        boolean isMonster = selected != null && selected.isMonster();
        String attack = selected != null && isMonster
                ? "happens(attacked where mobj = mobj(" + selected.id + "))"
                : "happens(attacked)";
        String who = isMonster ? "the selected monster" : "monsters";
        Mobj body = bench.world().viewedPlayer().body();
        String here = "point(" + Fixed.whole(body.x) + ", " + Fixed.whole(body.y) + ")";
        return List.of(
                example("Get furthest from here", Aim.MAX, "distance(player, " + here + ")"),
                Command.of(
                        "Get nearest to a place…",
                        () -> bench.pickPoint(
                                "Click the place to reach",
                                point -> set(
                                        Aim.MIN,
                                        "distance(player, point(" + Math.round(point.x()) + ", " + Math.round(point.y())
                                                + "))"))),
                example("Cause an intercepts overflow", Aim.UNTIL, "happens(memory-overwritten)"),
                example("Dodge an intercepts overflow", Aim.UNTIL, "not happens(memory-overwritten)"),
                example("Make " + who + " attack", Aim.UNTIL, attack),
                example("Make " + who + " hold fire", Aim.UNTIL, "not " + attack),
                example("Keep the most health", Aim.MAX, "player.health"));
    }

    private Command example(String title, Aim wanted, String expression) {
        return Command.of(title, () -> set(wanted, expression));
    }

    private void set(Aim wanted, String expression) {
        aim.setValue(wanted);
        goal.setText(expression);
        goal.focus();
    }

    /** The sequences that the fields stand for, in the run on show. A mistake is thrown. */
    SearchSpace space() {
        Frame frame = bench.settledFrame();
        from.setPromptText(Integer.toString(frame.cursor().ticsDone()));
        Map<CommandPart, String> given = new EnumMap<>(CommandPart.class);
        ranges.forEach((part, field) ->
                given.compute(part, (any, none) -> field.getText().isBlank() ? null : field.getText()));
        return new SearchSpace(
                frame.run(), number(from, frame.cursor().ticsDone()), number(depth, 1), number(then, 0), given);
    }

    /** The goal, or else nothing, with the mistake shown. */
    Optional<SearchGoal> goal() {
        return goal.submit();
    }

    private static int number(TextField field, int whenEmpty) {
        String text = field.getText().strip();
        if (!text.matches("\\d{0,9}")) {
            throw new BadInputException(
                    "\"" + field.getAccessibleText() + "\" takes a whole number, not \"" + text + "\".");
        }
        return text.isEmpty() ? whenEmpty : Integer.parseInt(text);
    }
}
