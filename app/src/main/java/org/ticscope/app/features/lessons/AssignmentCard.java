package org.ticscope.app.features.lessons;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.lessons.run.Verdict;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.program.Starter;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Figures;

/** An assignment: getting its starter, running its checks, and how they went. */
record AssignmentCard(Shell shell, AssignmentVisit visit, Links links) {
    List<Node> nodes() {
        VBox card = Cards.question("Assignment", visit.task.ask(), links);
        visit.file().ifPresentOrElse(file -> addProgram(card, file), () -> addStarters(card));
        Cards.addHints(card, visit, links);
        Verdict verdict = visit.verdict();
        if (verdict == null) {
            visit.task
                    .checkTitles()
                    .forEach(title ->
                            card.getChildren().add(row(Feather.FLAG, "muted", Widgets.paragraph(title, "muted"))));
            return List.of(card);
        }
        return List.of(card, result(verdict), ProseView.of(verdict.afterwards(), links));
    }

    private void addStarters(VBox card) {
        var buttons = new FlowPane(8, 8);
        for (MindSource starter : visit.task.program().orElseThrow().starters()) {
            String language = English.words(Starter.of(starter));
            buttons.getChildren()
                    .add(Widgets.button(
                            "assignment-start-" + language,
                            "Start in " + English.capital(language) + "…",
                            () -> writeOut(starter),
                            "accent"));
        }
        card.getChildren()
                .addAll(buttons, Cards.link("assignment-choose", "Use a program that I have…", this::chooseFile));
        visit.kept()
                .ifPresent(program -> card.getChildren()
                        .add(Cards.link(
                                "assignment-restore",
                                "Write out my last " + program.name() + "…",
                                () -> writeOut(program))));
    }

    private void addProgram(VBox card, Path file) {
        Button check = checkButton("lesson-check", "Run the checks on " + file.getFileName(), file);
        Runnable edit = () -> shell.openerOf(file).ifPresent(opener -> opener.accept(file));
        card.getChildren()
                .addAll(
                        Widgets.named("assignment-file", Widgets.paragraph(file.toString(), "muted", "fine")),
                        new FlowPane(
                                12,
                                0,
                                Cards.link("assignment-edit", "Edit it", edit),
                                Cards.link("assignment-watch", "Run it in this scene", () -> visit.watch(file, edit)),
                                Cards.link("assignment-choose", "Another file…", this::chooseFile)),
                        Widgets.styled(check, "accent"),
                        Widgets.named("assignment-kept", Widgets.paragraph(standing(), "muted", "fine")));
    }

    private Button checkButton(String name, String title, Path file) {
        Button button = Widgets.button(name, visit.isChecking() ? "Checking…" : title, () -> visit.check(file));
        button.setMnemonicParsing(false);
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setDisable(visit.isChecking());
        return button;
    }

    private String standing() {
        return visit.isDone()
                ? "Your submission holds the last text that passed every check."
                : "The checks run the file as it is saved. Your submission holds the text that you last checked.";
    }

    private VBox result(Verdict verdict) {
        VBox result = Cards.result(verdict.passed(), verdict.tally());
        verdict.figure()
                .ifPresent(score -> result.getChildren()
                        .add(Widgets.named(
                                "assignment-score",
                                Widgets.paragraph("Your score is " + Figures.decimal(score, 1), "strong"))));
        if (!verdict.passed()) {
            visit.file()
                    .ifPresent(file -> result.getChildren().add(checkButton("lesson-again", "Run them again", file)));
        }
        for (int i = 0; i < verdict.checks().size(); i++) {
            Verdict.Check check = verdict.checks().get(i);
            Hyperlink title = Widgets.styled(
                    Cards.link("lesson-watch-" + (i + 1), check.title(), () -> visit.replay(check)), "strong");
            result.getChildren()
                    .add(check.passed() ? row(Feather.CHECK, "ink-pass", title) : row(Feather.X, "ink-fail", title));
            if (!check.passed()) {
                result.getChildren()
                        .add(Widgets.styled(
                                new VBox(
                                        4,
                                        ProseView.of(check.reason(), links),
                                        Cards.link(
                                                "lesson-deciding-" + (i + 1),
                                                "Go to tic " + check.deciding().tic(),
                                                () -> visit.showDeciding(check.replay(), check.deciding()))),
                                "check-reason"));
            }
        }
        return result;
    }

    private static Node row(Feather icon, String ink, Region words) {
        return Widgets.row(6, Widgets.styled(new FontIcon(icon), ink), words);
    }

    private void writeOut(MindSource program) {
        var chooser = new DirectoryChooser();
        chooser.setTitle("Choose where to make the assignment's folder");
        File parent = shell.showDialog(chooser::showDialog);
        if (parent != null) {
            visit.writeOut(program, parent.toPath());
        }
    }

    private void chooseFile() {
        var chooser = new FileChooser();
        chooser.setTitle("Choose your program");
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Programs", "*.java", "*.py"));
        visit.file().map(Path::getParent).ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        File chosen = shell.showDialog(chooser::showOpenDialog);
        if (chosen != null) {
            visit.use(chosen.toPath());
        }
    }
}
