package org.ticscope.app.features.decision;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.SourceBeside;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.RuleListing;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;

/** The Decision panel: what a thinker decided, as a sentence and a tree, beside its rule or the reply to a question. */
final class DecisionPanel extends VBox implements Panel {
    /** Pixels a map unit, at which a monster's box and one step can be told apart. */
    private static final double CLOSE_ZOOM = 1.8;

    /** Below this width the questions are put more briefly. */
    private static final double ROOMY = 860;

    private final Workbench bench;
    private final DecisionModel model;
    private final Label title = Widgets.named("decision-title", Widgets.rigid(Widgets.label("", "strong")));
    private final Label when = Widgets.label("", "muted");
    private final SentenceFlow summary;
    private final StepTree tree;
    private final RuleView rule;
    private final ReplyView reply;
    private final StackPane side;
    private final SourceBeside source;
    private boolean hasSource;
    private final Map<Question, Button> askers = new EnumMap<>(Question.class);
    private boolean rawNumbers;

    DecisionPanel(Workbench bench, Shell shell, DecisionModel model) {
        this.bench = bench;
        this.model = model;
        source = shell.service(SourceBeside.class);
        summary = Widgets.named("decision-summary", new SentenceFlow(bench));
        summary.setMinHeight(Region.USE_PREF_SIZE);
        title.setOnMouseEntered(event -> bench.hover(decision()
                .map(step -> Subject.thinker(step.thinker()))
                .filter(who -> who.existsIn(bench.world()))
                .orElse(null)));
        title.setOnMouseExited(event -> bench.hover(null));
        summary.setOnMouseClicked(event -> decision().ifPresent(this::goTo));
        tree = new StepTree(bench, this::goTo);
        rule = new RuleView(
                step -> decision().ifPresent(decision -> goTo(decision.story().step(step))));
        reply = new ReplyView(bench, model);
        side = Widgets.styled(new StackPane(rule, reply), "side");

        VBox story = Widgets.growing(new VBox(summary, tree));
        story.setMinSize(0, 0);
        story.setPrefWidth(0);
        Widgets.tall(tree);
        var body = new HBox(story, side);
        body.setMinHeight(0);
        getChildren().addAll(bar(shell), Widgets.tall(body));
        getStyleClass().add("decision");
        Widgets.addStylesheet(this, getClass(), "decision.css");

        widthProperty().addListener((property, old, width) -> arrange());
        rule.showsJavaProperty().addListener((property, old, java) -> arrange());
        model.shownProperty().addListener((property, old, shown) -> show());
        model.replyProperty().addListener((property, old, asked) -> showReply());
        bench.playingProperty().addListener((property, old, playing) -> {
            if (getScene() != null && getParent().isVisible()) {
                model.refresh();
            }
        });
        show();
        showReply();
    }

    private HBox bar(Shell shell) {
        HBox bar = Widgets.bar(
                title,
                when,
                Widgets.spacer(),
                tool(shell, "step-over"),
                tool(shell, "step-thinker"),
                Widgets.iconButton("decision-zoom", Feather.CROSSHAIR, "Zoom the map to this thinker", this::zoomIn),
                Widgets.rigid(Widgets.label("Why", "muted", "why")));
        List<Command> others = new ArrayList<>();
        for (Question question : Question.values()) {
            String name = DecisionFeature.commandName(question);
            if (question.isAboutADecision()) {
                askers.put(question, asker(shell, name, ""));
            } else {
                others.add(shell.command(name).orElseThrow());
            }
        }
        bar.getChildren().addAll(askers.values());
        bar.getChildren().add(asker(shell, DecisionFeature.ASK_ODDS, "Odds"));
        Button more = Widgets.iconButton(
                "ask-more", Feather.MORE_HORIZONTAL, "More questions: teleports, missed shots and damage", () -> {});
        more.setOnAction(event -> Menus.show(more, Side.BOTTOM, List.of(others)));
        bar.getChildren().add(more);
        return bar;
    }

    private static Button tool(Shell shell, String name) {
        Command command = shell.command(name).orElseThrow();
        return Widgets.iconButton(
                name,
                Objects.requireNonNull(command.icon()),
                command.title() + " (" + command.keysText() + ")",
                command::run);
    }

    private static Button asker(Shell shell, String name, String text) {
        Command command = shell.command(name).orElseThrow();
        return Widgets.withTooltip(
                Widgets.button(name, text, command::run, "ask"), command.title() + " (" + command.keysText() + ")");
    }

    @Override
    public void refresh(Frame frame, View view) {
        model.refresh();
        showWhen();
        if (view.rawNumbers() != rawNumbers) {
            rawNumbers = view.rawNumbers();
            tree.refresh();
            show();
        }
        arrange();
    }

    private void show() {
        Shown shown = model.shownProperty().get();
        title.setText(shown.title());
        showWhen();
        summary.show(shown.summary(), decision().map(Step::label).orElse(""));
        summary.getStyleClass()
                .setAll(
                        "sentence",
                        shown.decision() == null
                                ? "hint"
                                : shown.decision().equals(shown.current()) ? "current" : "headline");
        tree.show(shown);
        Step decision = shown.decision();
        hasSource = decision != null && source.show(decision, shown.marked().orElse(decision));
        Node beside = hasSource ? source.node() : rule;
        if (!side.getChildren().contains(beside)) {
            side.getChildren().set(0, beside);
        }
        Optional<RuleListing> listing = hasSource ? Optional.empty() : shown.listing();
        listing.ifPresent(rule::show);
        rule.setManaged(listing.isPresent());
        arrange();
    }

    /** In play the age would change at every frame, so it is left out. */
    private void showWhen() {
        boolean playing = bench.isPlaying();
        Shown shown = model.shownProperty().get();
        Step decision = shown.decision();
        // In play, how long ago it was would only flicker.
        String text = shown.when(
                playing && decision != null ? decision.cursor() : bench.frame().cursor());
        when.setText(
                playing && !text.isEmpty() && model.selected() == 0
                        ? text + "  ·  click any monster to follow it"
                        : text);
    }

    private void showReply() {
        DecisionModel.Reply asked = model.replyProperty().get();
        if (asked != null) {
            reply.show(asked);
        }
        arrange();
    }

    private void arrange() {
        boolean roomy = getWidth() >= ROOMY * bench.theme().textScale();
        askers.forEach((question, button) ->
                button.setText(roomy ? question.title().substring("Why ".length()) : briefly(question)));
        boolean replying = model.replyProperty().get() != null;
        Widgets.show(reply, replying);
        side.getChildren().get(0).setVisible((hasSource || rule.isManaged()) && !replying);
        Widgets.show(side, replying || hasSource || rule.isManaged());
        boolean java = !replying && (hasSource || rule.showsJavaProperty().get());
        double most = (java ? 900 : replying ? 520 : 330) * bench.theme().textScale();
        double width = Math.round(Math.min(most, getWidth() * (java ? 0.62 : replying ? 0.52 : 0.4)));
        side.setMinSize(width, 0);
        side.setPrefWidth(width);
        side.setMaxWidth(width);
    }

    private static String briefly(Question question) {
        return switch (question) {
            case WAKE -> "asleep?";
            case ATTACK -> "no attack?";
            case DIRECTION -> "this way?";
            case TARGET -> "this target?";
            default -> question.title();
        };
    }

    private Optional<Step> decision() {
        return Optional.ofNullable(model.shownProperty().get().decision());
    }

    private void goTo(Step step) {
        bench.seek(step.cursor());
    }

    private void zoomIn() {
        Mobj mobj = bench.world().level.mobj(decision().map(Step::thinker).orElse(model.selected()));
        if (mobj != null) {
            bench.changeView(
                    view -> view.withCamera(new Camera(Fixed.toDouble(mobj.x), Fixed.toDouble(mobj.y), CLOSE_ZOOM)));
        }
    }
}
