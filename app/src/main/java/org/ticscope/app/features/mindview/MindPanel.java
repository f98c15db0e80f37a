package org.ticscope.app.features.mindview;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.BorderPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.widget.ZoomPane;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.file.OnMindNode;
import org.ticscope.sim.extension.mind.file.OnMindNode.When;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.text.Token;

/** The selected monster's mind as it runs. A click on a node sets or clears a breakpoint there. */
final class MindPanel extends BorderPane implements Panel {
    private static final int MOST_IN_MENU = 200;

    private final Workbench bench;
    private final ZoomPane pane;
    private final Label caption = Widgets.named("mind-caption", Widgets.growing(Widgets.label("")));
    private final MenuButton breakAt;
    private MindPicture shown;

    MindPanel(Workbench bench) {
        this.bench = bench;
        shown = MindPicture.of(bench.frame(), bench.view());
        pane = new ZoomPane(bench.theme(), "mind-picture");
        pane.onSubjects(bench::hover, bench::select);
        pane.onClick(point -> shown.nodeAt(point.getX(), point.getY()).ifPresent(this::click));
        breakAt = Widgets.named("mind-break-at", Widgets.rigid(Dropdown.of("Break at", this::menu)));
        setTop(Widgets.bar(caption, Widgets.spacer(), breakAt));
        setCenter(pane);
        setMinSize(0, 0);
    }

    @Override
    public void refresh(Frame frame, View view) {
        MindPicture whole = MindPicture.of(frame, view);
        shown = whole;
        Widgets.show(getTop(), shown.mind() != null);
        caption.setText(shown.picture().description());
        // A click is looked up in the layout that was drawn last.
        pane.show(whole.picture().reflowing((width, height) -> {
            shown = whole.inRoom(width);
            return shown.picture();
        }));
    }

    private void click(MindNode node) {
        ShownMind mind = Objects.requireNonNull(shown.mind());
        List<Breakpoint> set = mind.breakpointsAt(node);
        toggle(mind, node, When.usualFor(node), set);
    }

    /** Clears those that are set, or else sets one. */
    private void toggle(ShownMind mind, MindNode node, When when, List<Breakpoint> set) {
        Breakpoint added = Breakpoint.on(OnMindNode.of(mind.file(), node, when, mind.mobj()), mind.world());
        bench.changeNotes(notes -> set.isEmpty()
                ? notes.plus(added)
                : notes.withBreakpoints(notes.breakpoints().stream()
                        .filter(each -> !set.contains(each))
                        .toList()));
    }

    private List<Command> menu() {
        ShownMind mind = shown.mind();
        if (mind == null) {
            return List.of();
        }
        Map<Integer, MindNode> byLine = new TreeMap<>();
        mind.file().nodes().forEach(node -> byLine.putIfAbsent(node.line(), node));
        return byLine.values().stream()
                .limit(MOST_IN_MENU)
                .map(node -> Command.submenu(
                        node.line() + ": " + Token.shortened(node.head().text()),
                        () -> Arrays.stream(When.values())
                                .map(when -> moment(mind, node, when))
                                .toList()))
                .toList();
    }

    private Command moment(ShownMind mind, MindNode node, When when) {
        List<Breakpoint> set = mind.breakpointsAt(node).stream()
                .filter(each -> each.trigger() instanceof OnMindNode on && on.when() == when)
                .toList();
        return Command.of("When it " + when.words, () -> toggle(mind, node, when, set))
                .checkedWhen(() -> !set.isEmpty());
    }
}
