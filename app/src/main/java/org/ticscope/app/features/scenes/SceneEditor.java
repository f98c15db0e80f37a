package org.ticscope.app.features.scenes;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.CodeEditor;
import org.ticscope.app.shell.widget.Colouring;
import org.ticscope.app.shell.widget.PaintedPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.EditedFile;
import org.ticscope.app.shell.workbench.FileEditor;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.SaveChooser;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.expression.Completions;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.ScenarioText;
import org.ticscope.sim.scenario.Tile;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Mistake;
import org.ticscope.sim.text.Problem;

/** The grid beside the text. The text is the one truth: painting changes it, and the grid and the map follow it. */
final class SceneEditor extends BorderPane implements Panel {
    private static final String QUICK_BRUSHES = "#.D@zi";
    private static final List<String> STATEMENTS = List.of(
            "scenario title about map end cell thing line reject skill fast respawn random player script patch mind param"
                    .split(" "));
    private static final List<String> OPTIONS = List.of(
            ("at facing ambush name offset count step health awake target floor ceiling light sky effect tag door lift crusher window "
                            + "teleport landing blocks-sound blocks-monsters impassable trigger switch exit wall")
                    .split(" "));
    private static final Colouring COLOURING = new Colouring(
            Pattern.compile("(?ms)(?<=^map\\n).*?(?=^\\h*end\\b|\\z)|(?<!\\S)#[^\\n]*|[\\w-]+"),
            (word, first) -> word.contains("\n")
                    ? "name"
                    : word.startsWith("#")
                            ? "comment"
                            : word.matches("-?\\d+")
                                    ? "number"
                                    : STATEMENTS.contains(word)
                                            ? "flow"
                                            : OPTIONS.contains(word) ? "condition" : "name");

    private final Workbench bench;
    private final FileEditor source;
    private final SceneGrid grid;
    private final SceneOnMap map;
    private final ToggleGroup brushes = new ToggleGroup();
    private final MenuButton more;
    private final Label status = Widgets.named("scene-status", Widgets.growing(Widgets.paragraph("", "code-status")));
    private final Button keep;
    private final Button show;

    private ScenarioText text = new ScenarioText("");
    private char brush = '#';
    private @Nullable Problem problem;

    SceneEditor(Workbench bench, EditedFile document, SceneOnMap map) {
        this.bench = bench;
        this.map = map;
        source = new FileEditor(document, "scene", this::compile);
        source.code.completeWith(SceneEditor::completions);
        grid = new SceneGrid(bench.theme(), () -> brush, painted -> document.change(painted.text()), source.code::mark);
        more = Widgets.named("scene-more", Widgets.rigid(Dropdown.of("More", this::allBrushes)));
        keep = Widgets.withTooltip(
                Widgets.button("scene-keep", "Keep my edits", this::keepEdits, "accent"),
                "Writes the things that you have dragged, turned, spawned and removed into the text.");
        show = Widgets.button("scene-show", "Show on the map", map::showAnyway);
        HBox tools = Widgets.bar();
        QUICK_BRUSHES.chars().forEach(character -> tools.getChildren().add(brushButton((char) character)));
        tools.getChildren().addAll(more, Widgets.spacer(), source.tools());
        var halves = new SplitPane(grid, source.code);
        halves.setDividerPositions(0.56);
        setTop(tools);
        setCenter(halves);
        setBottom(source.statusBar(status, keep, show));
        source.takeKeysOf(this);
        status.setOnMouseClicked(
                click -> Optional.ofNullable(problem).ifPresent(found -> source.code.goTo(found.line())));
        document.text.addListener((property, old, now) -> readText(now));
        readText(document.text.get());
    }

    private ToggleButton brushButton(char character) {
        String title = titleOf(Objects.requireNonNull(text.tiles().get(character)));
        ToggleButton button =
                Widgets.named("scene-brush-" + SaveChooser.stemOf(title), Widgets.rigid(new ToggleButton(title)));
        button.setGraphic(swatch(character));
        button.setToggleGroup(brushes);
        button.setUserData(character);
        button.setSelected(character == brush);
        button.setOnAction(event -> choose(character, "More"));
        return button;
    }

    private Node swatch(char character) {
        var swatch = new PaintedPane(
                bench.theme(),
                (painter, width, height) -> new TilePainter(
                                painter, bench.theme().palette(), width)
                        .draw(text.tiles().get(character), character, 0, 0));
        swatch.setMinSize(17, 17);
        swatch.setMaxSize(17, 17);
        return swatch;
    }

    private List<Command> allBrushes() {
        return List.of(
                Command.submenu("Ground and lines", () -> brushesOf(tile -> tile.thing() == null)),
                Command.submenu("Things", () -> brushesOf(tile -> tile.thing() != null)));
    }

    private List<Command> brushesOf(Predicate<Tile> sort) {
        return text.tiles().values().stream()
                .filter(tile -> tile.character() != ' ' && sort.test(tile))
                .map(tile -> Command.of(
                                tile.character() + "   " + titleOf(tile), () -> choose(tile.character(), titleOf(tile)))
                        .checkedWhen(() -> tile.character() == brush))
                .toList();
    }

    private static String titleOf(Tile tile) {
        return English.capital(tile.meaning().equals("floor 0") ? "floor" : tile.meaning());
    }

    private void choose(char character, String moreText) {
        brush = character;
        brushes.getToggles()
                .forEach(button -> button.setSelected(button.getUserData().equals(character)));
        more.setText(moreText);
    }

    private static Completions completions(String text, int caret) {
        String before = text.substring(text.lastIndexOf('\n', caret - 1) + 1, caret);
        boolean inDrawing = text.lastIndexOf("\nmap\n", caret) > text.lastIndexOf("\nend", caret - 1);
        Stream<String> words = inDrawing
                        || before.matches("(title|about)\\b.*|.*\\b(name|target|mind|tag) [\\w-]*|\\s*\\w")
                ? Stream.of()
                : before.matches("\\s*[\\w-]*")
                        ? STATEMENTS.stream()
                        : Stream.of(
                                        OPTIONS.stream(),
                                        English.COMPASS.stream(),
                                        MobjType.ALL.stream()
                                                .filter(type ->
                                                        Tables.STOCK.info(type).editorNumber() > 0)
                                                .map(type -> SaveChooser.stemOf(type.title())))
                                .flatMap(Function.identity());
        return Completions.among(words.distinct().toList(), text, caret);
    }

    private void readText(String now) {
        text = new ScenarioText(now);
        grid.show(text);
    }

    private Job compile(String typed) {
        return bench.startJob(
                "Building the scene",
                job -> GameLoader.open(Scenario.read(source.document.name(), typed)),
                game -> {
                    found(null);
                    map.follow(game);
                    refresh(bench.frame(), bench.view());
                },
                failure -> found(
                        failure instanceof Mistake mistake
                                ? new Problem(
                                        Problem.Severity.ERROR, mistake.place().line(), mistake.reason())
                                : new Problem(Problem.Severity.ERROR, 0, Notices.sentence(failure))));
    }

    private void found(@Nullable Problem now) {
        problem = now;
        source.code.decorate(COLOURING, Stream.ofNullable(now).toList());
        refresh(bench.frame(), bench.view());
    }

    private void keepEdits() {
        Run run = bench.settledFrame().run();
        String before = source.document.text.get();
        bench.startJob("Keeping your edits", job -> KeptEdits.of(run, before), kept -> {
            if (before.equals(source.document.text.get())) {
                if (kept.leftOut().isEmpty()) {
                    map.mayDrop(run);
                } else {
                    bench.notices()
                            .warning("A scenario cannot say these, so they are only on the map: "
                                    + String.join(
                                            "; ",
                                            kept.leftOut().stream().limit(4).toList())
                                    + (kept.leftOut().size() > 4 ? "…" : "."));
                }
                source.document.change(kept.text());
                source.checkSoon();
                map.kept(run);
            }
        });
    }

    @Override
    public void refresh(Frame frame, View view) {
        int edits = map.editsToKeep();
        boolean behind = problem == null && map.isBehind();
        Widgets.show(keep, edits > 0);
        Widgets.show(show, behind);
        status.setText(
                problem != null
                        ? CodeEditor.sentenceOf(problem)
                        : edits > 0
                                ? "The map has " + English.count(edits, "edit") + " that the text does not."
                                : behind
                                        ? "The map is showing other work, so it does not follow the text."
                                        : "Drag to paint, with Shift for a rectangle. The right button paints floor. The drawing grows to the north and east.");
        status.getStyleClass().setAll("label", "code-status", problem == null ? "muted" : CodeEditor.styleOf(problem));
    }
}
