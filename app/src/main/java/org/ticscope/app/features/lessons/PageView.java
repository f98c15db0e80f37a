package org.ticscope.app.features.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.marking.Recap;
import org.ticscope.lessons.marking.Work;
import org.ticscope.lessons.run.FreeText;
import org.ticscope.lessons.run.Playthrough;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.lessons.run.Sliders;

/** One page of a lesson, between the lesson's progress and the buttons that turn it. */
final class PageView extends BorderPane {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private static final PseudoClass QUIET = PseudoClass.getPseudoClass("quiet");

    private final OpenCourse room;
    private final Shell shell;
    private final Links links;
    private final VBox body = Widgets.styled(new VBox(), "lesson-body");
    private final ScrollPane scroll = Widgets.named("lesson-scroll", Widgets.scrolling(body));
    private final Label whereabouts = Widgets.named("lesson-whereabouts", Widgets.paragraph("", "muted"));
    private final Node wandered;
    private @Nullable Gauges gauges;
    private @Nullable PageVisit shown;
    private @Nullable TaskCard taskCard;

    PageView(OpenCourse room, Shell shell) {
        this.room = room;
        this.shell = shell;
        this.links = new Links(room, shell);
        setCenter(scroll);
        // A field that has the focus keeps plain keys from the window's commands, and a presenter has no others.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.PAGE_DOWN || event.getCode() == KeyCode.PAGE_UP) {
                event.consume();
                room.turn(event.getCode() == KeyCode.PAGE_DOWN ? 1 : -1);
            }
        });
        wandered = Widgets.styled(
                new HBox(
                        Widgets.growing(whereabouts),
                        Widgets.rigid(Cards.link(
                                "lesson-return",
                                "Return to the step",
                                () -> Objects.requireNonNull(shown).comeBack()))),
                "lesson-strip");
        room.bench
                .hoverProperty()
                .addListener((property, old, now) -> body.lookupAll(".thing")
                        .forEach(words ->
                                words.pseudoClassStateChanged(LIT, now != null && now.equals(words.getUserData()))));
    }

    void show(Playthrough lesson, PageVisit visit) {
        boolean samePage = visit.equals(shown);
        boolean hadFocus = isFocusWithin();
        shown = visit;
        boolean watching = room.projector.isBusy();
        if (visit instanceof RecapVisit ending) {
            gauges = null;
            taskCard = null;
            body.getChildren().setAll(new RecapCards(ending, new Recap(lesson, room.entry())).nodes());
        } else {
            fill(visit, watching);
        }
        setTop(new VBox(
                PageFrame.header(room, lesson, visit),
                FrontPage.warnings(warnings(lesson)),
                FrontPage.mistakes(room.mistakes().stream()
                        .filter(mistake -> mistake.startsWith(lesson.lesson().file()))
                        .toList())));
        setBottom(new VBox(wandered, PageFrame.footer(room, lesson, visit)));
        refresh();
        applyCss();
        layout();
        // What has just appeared is at the end of the page.
        boolean hasNews = visit.hasResult()
                || !visit.hints().isEmpty()
                || !visit.problem().isEmpty();
        scroll.setVvalue(samePage && hasNews ? resultPosition() : 0);
        Node number = Optional.ofNullable(body.lookup("#lesson-number")).orElse(body.lookup("#lesson-timeline"));
        if (number != null && !watching && visit.isOpen()) {
            // Outside the field, digits switch overlays.
            number.requestFocus();
        } else if (hadFocus && !isFocusWithin()) {
            scroll.requestFocus();
        }
    }

    private void fill(PageVisit visit, boolean watching) {
        body.getChildren()
                .setAll(
                        Widgets.named(
                                "lesson-step",
                                Widgets.paragraph(visit.page.step().title(), "lesson-title")),
                        CastRow.of(visit.page.text(), room.bench),
                        ProseView.of(visit.page.text(), links));
        gauges = null;
        // What an answer brings goes below its result, where the student is looking.
        boolean slidersLast = visit instanceof PredictionVisit answered
                && answered.hasResult()
                && answered.prediction.outcome().sliders() != null
                && !watching;
        if (!slidersLast) {
            addLiveParts(visit, watching);
        }
        taskCard = null;
        if (visit instanceof PredictionVisit predicting) {
            body.getChildren().addAll(new PredictionCard(predicting, predicting.prediction, links, watching).nodes());
        } else if (visit instanceof TaskVisit trying) {
            taskCard = new TaskCard(room, shell, trying, trying.task, links);
            body.getChildren().addAll(taskCard.nodes(watching));
        } else if (visit instanceof AssignmentVisit programming) {
            body.getChildren().addAll(new AssignmentCard(shell, programming, links).nodes());
        } else if (visit instanceof WritingVisit writing && visit.page.question() instanceof FreeText question) {
            body.getChildren().addAll(FreeTextCard.nodes(room, writing, question, links));
        }
        if (slidersLast) {
            addLiveParts(visit, false);
        }
        if (!visit.problem().isEmpty()) {
            body.getChildren().add(Widgets.named("lesson-problem", Widgets.paragraph(visit.problem(), "problem")));
        }
    }

    private List<String> warnings(Playthrough lesson) {
        List<String> warnings = new ArrayList<>(room.warnings());
        Optional.ofNullable(room.practice()).ifPresent(practice -> warnings.add(practice.notice()));
        Work work = room.entry().work();
        if (!work.checksum().equals(lesson.lesson().checksum())) {
            warnings.add(
                    "This lesson has changed since you answered. Your answers are marked on the text that you had then.");
        }
        String doneAs = work.doneAs();
        if (doneAs != null) {
            warnings.add("You began this lesson " + Work.underId(doneAs) + ", so it keeps those scenes.");
        }
        return warnings;
    }

    /** As far down as shows the most of the result without hiding its first line. */
    private double resultPosition() {
        Node result = body.lookup("#lesson-result");
        double hidden = body.getHeight() - scroll.getViewportBounds().getHeight();
        return result == null || hidden <= 0
                ? 1
                : Math.min(1, (result.getParent().getLayoutY() - 8) / hidden);
    }

    void refresh() {
        Presentation stage = room.projector.stage();
        boolean own =
                stage != null && room.bench.game().equals(stage.moment().run().game());
        if (gauges != null && stage != null) {
            gauges.follow(stage);
        }
        if (taskCard != null) {
            taskCard.refresh();
        }
        // Pages ask the student to play, step and drag, so none of that is leaving the page.
        boolean away = stage != null && !own && !room.projector.isBusy() && !(shown instanceof RecapVisit);
        boolean askedOfAnother = shown instanceof PredictionVisit && shown.isOpen() && room.projector.hasWandered();
        whereabouts.setText(away ? "You are exploring." : "The question is about the scene as it was set.");
        wandered.pseudoClassStateChanged(QUIET, !away);
        Widgets.show(wandered, away || askedOfAnother);
        if (shown != null) {
            shown.dropStaleProblem();
        }
    }

    private void addLiveParts(PageVisit visit, boolean watching) {
        Presentation stage = room.projector.stage();
        if (stage == null) {
            return;
        }
        Sliders sliders = stage.sliders();
        if (sliders != null && !(visit instanceof TaskVisit)) {
            var box = new SliderBox(visit, sliders);
            box.setDisable(watching && stage.playFrom() != null);
            body.getChildren().add(box);
        }
        gauges = new Gauges(room.bench, stage);
        body.getChildren().add(gauges);
    }
}
