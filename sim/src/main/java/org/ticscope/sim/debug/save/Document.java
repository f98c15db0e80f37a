package org.ticscope.sim.debug.save;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Takeover;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.plugin.Plugins;
import org.ticscope.sim.text.Token;

/** The .ticscope file, part for part. The components' names are the file's. */
record Document(
        String format,
        int version,
        SavedWorld world,
        List<SavedBranch> branches,
        int branch,
        Cursor cursor,
        List<Breakpoint> breakpoints,
        List<Bookmark> bookmarks,
        @Nullable List<String> trackers,
        View view,
        @Nullable Map<String, List<String>> attachments) {
    static final String FORMAT = "ticscope-investigation";
    /** Version 2 added trackers, the trigger on a condition, and attachments. */
    static final int VERSION = 2;

    private static final int MAX_BRANCHES = 10_000;
    /** Ten days of driving, over all branches. */
    private static final long MAX_LIVE_TICS = 10L * SavedInputs.MAX_TIC;

    record SavedBranch(int id, String name, int parent, int forkTic, SavedInputs inputs) {}

    static Document of(Investigation work, SavedWorld world) {
        List<SavedBranch> branches = work.branches().stream()
                .map(plan -> new SavedBranch(
                        plan.id(), plan.name(), plan.parent(), plan.forkTic(), SavedInputs.of(plan.inputs())))
                .toList();
        Map<String, List<String>> attachments = new TreeMap<>();
        Plugins.parts(Attachment.class).forEach(kind -> attachments.put(kind.name(), kind.write(work)));
        attachments.values().removeIf(List::isEmpty);
        return new Document(
                FORMAT,
                VERSION,
                world,
                branches,
                work.branch(),
                work.cursor(),
                work.notes().breakpoints(),
                work.notes().bookmarks(),
                work.notes().trackers(),
                work.view(),
                attachments.isEmpty() ? null : attachments);
    }

    /** Hands each attachment to its plug-in. */
    Investigation attachedTo(Investigation work) {
        if (attachments != null) {
            attachments.forEach((name, lines) -> Plugins.parts(Attachment.class).stream()
                    .filter(kind -> kind.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("the attachment " + Token.quoted(name) + " is unknown."))
                    .read(lines, work));
        }
        return work;
    }

    Notes notes() {
        return new Notes(breakpoints, bookmarks, trackers == null ? List.of() : trackers);
    }

    /** Refuses parts that do not fit together. */
    List<BranchPlan> checkedPlans() {
        if (branches.size() > MAX_BRANCHES) {
            throw new BadInputException("it has more than " + MAX_BRANCHES + " branches");
        }
        Set<Integer> ids = new HashSet<>();
        List<BranchPlan> plans = new ArrayList<>();
        long liveTics = 0;
        for (SavedBranch saved : branches) {
            if (saved.id() < 1
                    || saved.id() > SavedInputs.MAX_TIC
                    || saved.parent() >= saved.id()
                    || !ids.add(saved.id())) {
                throw new BadInputException("branch " + saved.id() + " needs an id of its own, above its parent's");
            }
            SavedInputs.checkTic(saved.forkTic(), 0);
            Inputs inputs = saved.inputs().toInputs();
            Takeover live = inputs.takeover();
            liveTics += live == null ? 0 : live.lastTic() - live.firstTic();
            if (liveTics > MAX_LIVE_TICS) {
                throw new BadInputException("it has more than " + MAX_LIVE_TICS + " tics of live commands");
            }
            plans.add(new BranchPlan(saved.id(), saved.name(), saved.parent(), saved.forkTic(), inputs));
        }
        checkMoment("the cursor", ids, branch, cursor);
        bookmarks.forEach(bookmark ->
                checkMoment("the bookmark \"" + bookmark.name() + "\"", ids, bookmark.branch(), bookmark.cursor()));
        return plans;
    }

    private static void checkMoment(String what, Set<Integer> ids, int branch, Cursor moment) {
        if (!ids.contains(branch)) {
            throw new BadInputException(what + " is on branch " + branch + ", which is not in the file");
        }
        SavedInputs.checkTic(moment.tic(), 0);
    }
}
