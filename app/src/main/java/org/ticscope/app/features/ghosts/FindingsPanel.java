package org.ticscope.app.features.ghosts;

import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.ghost.Finding;
import org.ticscope.sim.debug.ghost.Findings;
import org.ticscope.sim.debug.ghost.Link;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;

/** The findings of the run, and the chain of the chosen one. Each link is a jump in time. */
final class FindingsPanel extends VBox implements Panel {
    static final String NAME = Finding.CHAIN;

    private final GhostsModel lab;
    private final FindingList list;
    private final Label summary = Widgets.named("ghost-summary", Widgets.paragraph("", "fine"));
    private final Label note = Widgets.emptyNote("");
    private final StoryList<Link> links;
    private final ParameterBar parameters;
    private final VBox story;
    private int reached = -1;
    private int link = -1;

    FindingsPanel(
            Workbench bench,
            GhostsModel lab,
            Consumer<Finding> compare,
            Consumer<Finding> shrink,
            Consumer<Finding> export) {
        this.lab = lab;
        parameters = new ParameterBar(bench, lab);
        links = new StoryList<>(
                "ghost-link",
                each -> new StoryList.Row(
                        FindingStyles.of(each.kind()),
                        each.title(),
                        "tic " + each.at().tic(),
                        each.working()),
                each -> lab.chosen().ifPresent(finding -> lab.visit(finding, each)));
        list = new FindingList(bench, lab::choose);
        HBox actions = Widgets.bar(
                Widgets.iconButton("ghost-previous", Feather.CHEVRON_UP, "Go to the previous link", () -> go(-1)),
                Widgets.iconButton("ghost-next", Feather.CHEVRON_DOWN, "Go to the next link", () -> go(1)),
                Widgets.spacer(),
                button(
                        "ghost-compare",
                        "Side by side",
                        "Runs the world with and without this bug, from just before it.",
                        compare),
                button("ghost-shrink", "Shrink", "Makes a small map and a short demo that show this.", shrink),
                button(
                        "ghost-export",
                        "Export…",
                        "Writes the demo cut just after this, with a bookmarked investigation.",
                        export));
        var intro = Widgets.styled(new VBox(summary), "padded");
        story = new VBox(intro, actions, links);
        Widgets.tall(note);
        getChildren().addAll(parameters, list, Widgets.tall(story), note);
    }

    @Override
    public void refresh(Frame frame, View view) {
        lab.keepUp();
        parameters.show(frame.game());
        Finding finding = lab.chosen().orElse(null);
        Widgets.show(list, lab.findings().isPresent());
        lab.findings().ifPresent(findings -> list.show(findings, finding));
        Widgets.show(story, finding != null);
        Widgets.show(note, finding == null);
        note.setText(lab.findings()
                .map(FindingsPanel::nothingFound)
                .orElse(
                        lab.isSearching()
                                ? "Looking for ghosts…"
                                : "Pause to look for ghosts, or choose Lab > Find ghosts in this run."));
        if (finding == null) {
            return;
        }

        summary.setText(finding.summary());
        links.show(finding.chain());
        link = finding.linkAt(frame.cursor());
        if (link != reached || links.getSelectionModel().isEmpty()) {
            links.reveal(link);
            reached = link;
        }
    }

    private static String nothingFound(Findings findings) {
        return (findings.tics() == 0 ? "Nothing has been played yet.\n\n" : "")
                + "The Lab menu can audit this map, or reproduce each bug.";
    }

    private void go(int step) {
        lab.chosen()
                .ifPresent(finding -> lab.visit(
                        finding,
                        finding.chain().get(Math.max(0, Math.min(finding.chain().size() - 1, link + step)))));
    }

    private Button button(String name, String text, String help, Consumer<Finding> action) {
        return Widgets.withTooltip(Widgets.button(name, text, () -> lab.chosen().ifPresent(action)), help);
    }
}
