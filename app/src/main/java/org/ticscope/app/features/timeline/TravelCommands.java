package org.ticscope.app.features.timeline;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.LevelStart;
import org.ticscope.sim.debug.history.Mark;
import org.ticscope.sim.debug.history.Marks;
import org.ticscope.sim.debug.save.SavedInputs;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;

/** Jumps to a tic, a level or a mark. */
final class TravelCommands {
    private TravelCommands() {}

    static void install(Workbench bench, Shell shell) {
        shell.addCommand(
                        MenuPlace.RUN_BACK,
                        "go-to-tic",
                        "Go to tic or time…",
                        () -> TextPrompt.show(
                                shell,
                                "Go to",
                                "A tic, such as 614, or a time, such as 1:05.",
                                Integer.toString(bench.frame().cursor().tic()),
                                "Go",
                                text -> Travel.to(bench, Cursor.after(ticOf(text)), 0)))
                .keys("Shortcut+G");
        shell.addSubmenu(MenuPlace.RUN_BACK, "Go to level", () -> levels(bench));
        shell.addCommand(MenuPlace.RUN_BACK, "next-level", "Next level", () -> level(bench, 1))
                .keys("Shortcut+Page Down")
                .enabledWhen(() -> levelIndex(bench.frame()) + 1
                        < bench.frame().branch().levels().size());
        shell.addCommand(MenuPlace.RUN_BACK, "previous-level", "Previous level", () -> level(bench, -1))
                .keys("Shortcut+Page Up")
                .enabledWhen(() -> levelIndex(bench.frame()) > 0);
        shell.addCommand(MenuPlace.RUN_BACK, "next-mark", "Next mark", () -> mark(bench, 1))
                .keys("J")
                .help("The selected mobj's, if one is selected.");
        shell.addCommand(MenuPlace.RUN_BACK, "previous-mark", "Previous mark", () -> mark(bench, -1))
                .keys("Shift+J");
    }

    /** Reads "614", "1:05" or "1:02:05". */
    static int ticOf(String typed) {
        String text = typed.strip();
        if (!text.matches("\\d{1,7}|\\d{1,3}(:[0-5]\\d){1,2}")) {
            throw new BadInputException("Give a tic, such as 614, or a time, such as 1:05.");
        }
        int number = Arrays.stream(text.split(":", -1))
                .mapToInt(Integer::parseInt)
                .reduce(0, (sum, part) -> 60 * sum + part);
        int tic = text.contains(":") ? number * TimeScale.TICS_A_SECOND : number;
        if (tic > SavedInputs.MAX_TIC) {
            throw new BadInputException("That is more than a day of play.");
        }
        return tic;
    }

    static List<Command> levels(Workbench bench) {
        List<LevelStart> levels = bench.frame().branch().levels();
        int current = levelIndex(bench.frame());
        return IntStream.range(0, levels.size())
                .mapToObj(i -> Command.of(
                                levels.get(i).map() + "   "
                                        + TimeScale.clock(levels.get(i).tic()),
                                () -> Travel.to(
                                        bench, Cursor.after(levels.get(i).tic()), 0))
                        .checkedWhen(() -> i == current))
                .toList();
    }

    private static int levelIndex(Frame frame) {
        return (int) frame.branch().levels().stream()
                        .filter(level -> level.tic() <= frame.cursor().ticsDone())
                        .count()
                - 1;
    }

    private static void level(Workbench bench, int direction) {
        Travel.to(
                bench,
                Cursor.after(bench.frame()
                        .branch()
                        .levels()
                        .get(levelIndex(bench.frame()) + direction)
                        .tic()),
                0);
    }

    private static void mark(Workbench bench, int direction) {
        Marks marks = bench.frame().branch().marks();
        Cursor cursor = bench.frame().cursor();
        int selected = bench.view().selectedThinker();
        int index = direction > 0 ? marks.countBefore(cursor.ticsDone() + 1) : marks.countBefore(cursor.tic()) - 1;
        for (; index >= 0 && index < marks.size(); index += direction) {
            boolean isLevel = marks.kind(index) == Mark.Kind.LEVEL;
            if (selected <= 0 || (!isLevel && marks.mobj(index) == selected)) {
                Travel.to(bench, Cursor.after(marks.tic(index)), 0);
                return;
            }
            if (isLevel) {
                break;
            }
        }
        bench.notices()
                .info("There is no " + (direction > 0 ? "later" : "earlier") + " mark"
                        + (selected > 0 ? " for " + Subject.mobj(selected).title(bench.world()) : "") + ".");
    }
}
