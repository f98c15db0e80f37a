package org.ticscope.app.features.timeline;

import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.shell.workbench.ChoiceSheet;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Difference;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Hit;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;

/** What the user can do with edits, branches and bookmarks. */
final class HistoryCommands {
    final Command bookmark;
    final Command showPanel;
    final Command undo;
    final Command redo;
    final Command firstDifference;

    private final Workbench bench;
    private final Shell shell;

    HistoryCommands(Workbench bench, Shell shell) {
        this.bench = bench;
        this.shell = shell;
        showPanel = new Command("show-history", "Branches, edits and bookmarks", () -> bench.showPanel("history"))
                .keys("Shortcut+D")
                .icon(Feather.CLOCK);
        undo = new Command("undo", "Undo edit", () -> bench.run(Session::undo))
                .keys("Shortcut+Z")
                .icon(Feather.CORNER_UP_LEFT)
                .enabledWhen(() -> bench.frame().canUndo());
        redo = new Command("redo", "Redo edit", () -> bench.run(Session::redo))
                .keys("Shortcut+Shift+Z")
                .icon(Feather.CORNER_UP_RIGHT)
                .enabledWhen(() -> bench.frame().canRedo());
        bookmark = new Command("bookmark", "Bookmark this moment…", this::askForBookmark)
                .keys("B")
                .icon(Feather.BOOKMARK);
        firstDifference = new Command(
                        "first-difference", "Go to the branches' first differing decision", this::goToFirstDifference)
                .icon(Feather.GIT_PULL_REQUEST)
                .help("Plays this branch beside the one that it is compared with.")
                .enabledWhen(() -> bench.frame().branches().size() > 1);
    }

    void install() {
        shell.addPanel("history", "History", Dock.BOTTOM, () -> new HistoryPanel(this));
        shell.addCommand(MenuPlace.EDIT_UNDO, undo);
        shell.addCommand(MenuPlace.EDIT_UNDO, redo);
        shell.addCommand(MenuPlace.EDIT_UNDO, showPanel);
        shell.addCommand(MenuPlace.RUN_BREAK, bookmark);
        shell.addSubmenu(
                MenuPlace.RUN_BREAK,
                "Branches",
                () -> branchMenu().stream().flatMap(List::stream).toList());
        shell.addCommand(MenuPlace.RUN_BREAK, firstDifference);
        shell.addSubmenu(
                MenuPlace.RUN_BREAK,
                "Delete bookmark",
                () -> bench.frame().notes().bookmarks().stream()
                        .map(each -> Command.of(each.name(), () -> delete(each)))
                        .toList());
    }

    List<List<Command>> branchMenu() {
        Frame frame = bench.frame();
        List<Branch> others = frame.branches().stream()
                .filter(branch -> branch.id() != frame.branch().id())
                .toList();
        return List.of(
                frame.branches().stream()
                        .map(branch -> Command.of(branch.name(), () -> switchTo(branch.id()))
                                .checkedWhen(() -> branch.id() == frame.branch().id()))
                        .toList(),
                others.stream()
                        .map(branch -> Command.of("Compare with " + branch.name(), () -> toggleComparison(branch.id()))
                                .checkedWhen(() -> comparedId() == branch.id()))
                        .toList(),
                List.of(
                        Command.of(
                                "Rename this branch…",
                                () -> rename(frame.branch().id(), frame.branch().name())),
                        Command.of(
                                        "Delete this branch…",
                                        () -> delete(
                                                frame.branch().id(),
                                                frame.branch().name()))
                                .enabledWhen(() -> !others.isEmpty())));
    }

    /** The branch that is drawn on the map beside this one, or 0. */
    int comparedId() {
        return bench.view().showsOverlay(BranchOverlay.NAME)
                ? BranchOverlay.other(bench.frame(), bench.view())
                        .map(Branch::id)
                        .orElse(0)
                : 0;
    }

    void toggleComparison(int id) {
        boolean on = comparedId() != id;
        bench.changeView(view -> view.withSetting(BranchOverlay.SETTING, on ? Integer.toString(id) : null)
                .withOverlay(BranchOverlay.NAME, on));
    }

    void switchTo(int id) {
        visit(id, Cursor.after(bench.frame().cursor().ticsDone()));
    }

    void visit(int id, Cursor cursor) {
        bench.runLong(
                "Changing branch",
                (session, job) -> {
                    if (session.branch().id() != id) {
                        session.switchTo(id, Cursor.START);
                    }
                    return session.seek(cursor, job::proceed);
                },
                arrived -> {});
    }

    void visit(Edit edit) {
        bench.pause();
        bench.run(session -> session.seekTo(edit));
    }

    void rename(int id, String name) {
        TextPrompt.show(
                shell,
                "Rename branch",
                "Give the branch a name.",
                name,
                "Rename",
                text -> bench.run(session -> session.renameBranch(id, text)));
    }

    void delete(int id, String name) {
        ChoiceSheet.ask(
                shell,
                "Delete " + name + "?",
                "Its edits and live commands go with it, and this cannot be undone.",
                new Command("delete-branch", "Delete", () -> bench.run(session -> session.deleteBranch(id))),
                ChoiceSheet.CANCEL);
    }

    void delete(Bookmark gone) {
        bench.changeNotes(notes -> notes.minus(gone));
    }

    private void askForBookmark() {
        bench.pause();
        Frame frame = bench.frame();
        Hit hit = frame.hit();
        TextPrompt.show(
                shell,
                "Bookmark " + frame.cursor(),
                "Give the moment a name.",
                hit != null
                        ? hit.breakpoint().text()
                        : "Bookmark " + (frame.notes().bookmarks().size() + 1),
                "Add",
                name -> bench.changeNotes(
                        notes -> notes.plus(new Bookmark(name, frame.branch().id(), frame.cursor()))));
    }

    private void goToFirstDifference() {
        Branch here = bench.frame().branch();
        Branch there = BranchOverlay.other(bench.frame(), bench.view()).orElseThrow();
        int lastTic = Math.max(here.end(), there.end());
        bench.pause();
        bench.startJob(
                "Comparing the branches",
                job -> {
                    int first = Difference.firstDifferentInput(here.run(), there.run())
                            .orElse(lastTic + 1);
                    return first > lastTic
                            ? Optional.<Difference>empty()
                            : Difference.first(here.run(), there.run(), first, lastTic, job::proceed);
                },
                found -> found.ifPresentOrElse(
                        difference -> show(difference, here, there),
                        () -> bench.notices()
                                .info(here.name() + " and " + there.name() + " make the same decisions up to tic "
                                        + lastTic + ".")));
    }

    private void show(Difference difference, Branch here, Branch there) {
        bench.run(
                session -> {
                    session.switchTo(here.id(), difference.here());
                    return true;
                },
                arrived -> {
                    if (difference.thinker() != 0) {
                        bench.select(Subject.thinker(difference.thinker()));
                    }
                    bench.changeView(view -> view.withSetting(BranchOverlay.SETTING, Integer.toString(there.id()))
                            .withOverlay(BranchOverlay.NAME, true));
                    bench.showPanel("decision");
                    String who = difference.thinker() == 0
                            ? "The game"
                            : Subject.thinker(difference.thinker()).title(bench.world());
                    bench.notices()
                            .post(
                                    Notices.Level.INFO,
                                    who + " first decides differently at this step of tic "
                                            + difference.here().tic() + ".",
                                    Command.of(
                                            "See it in " + there.name(), () -> visit(there.id(), difference.there())));
                });
    }
}
