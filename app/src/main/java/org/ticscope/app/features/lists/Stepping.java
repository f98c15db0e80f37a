package org.ticscope.app.features.lists;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.ListTopic;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.probe.EventKind;

/** Where a character stands in its list, and the way to its next and previous commands. */
final class Stepping {
    /** The runner that stands for every character. */
    static final int ANYONE = 0;

    static final String WATCHED = "lists.runner";

    private static final int MOST_TICS = 70;

    /**
     * The program counter.
     *
     * @param outcome how the command turns out, when the cursor is inside it; null when the character is waiting there
     */
    record Counter(Place place, @Nullable Boolean outcome) {}

    private Stepping() {}

    /** The character that the panel shows: a list with no body that was chosen, the selection, or else the first. */
    static @Nullable Chr watched(Frame frame, View view) {
        AiLists lists = AiLists.in(frame.world());
        List<Chr> running =
                lists.characters().stream().filter(chr -> chr.saved() != null).toList();
        Mobj selected = view.selectedMobj(frame.world());
        if (selected != null) {
            return lists.character(selected.id);
        }
        return running.stream()
                .filter(chr -> Integer.toString(chr.runner).equals(view.setting(WATCHED, "")))
                .findFirst()
                .or(() -> running.stream().findFirst())
                .orElse(null);
    }

    static @Nullable Counter counter(Frame frame, Chr chr) {
        TicRecording recording = frame.recording();
        int now = frame.cursor().step();
        int command = recording == null
                ? TicRecording.NONE
                : recording.findLast(now, step -> isCommand(recording, step, chr.runner));
        if (recording != null && command != TicRecording.NONE && now < recording.end(recording.parent(command))) {
            return new Counter(
                    new Place(recording.operand(command, "list"), recording.operand(command, "offset")),
                    recording.outcome(command));
        }
        Place saved = chr.saved();
        return saved == null || !chr.lockedLoop().isEmpty() ? null : new Counter(saved, null);
    }

    /** Moves the session to a character's next or previous command. False if there is none within two seconds. */
    static boolean step(Session session, int runner, boolean forward) {
        Cursor from = session.cursor();
        int first = forward ? from.ticsDone() + 1 : from.tic();
        for (int tic = first; tic >= 1 && Math.abs(tic - first) < MOST_TICS; tic += forward ? 1 : -1) {
            TicRecording recording = session.record(tic);
            IntPredicate wanted = step -> isCommand(recording, step, runner);
            boolean within = from.isInside() && tic == from.tic();
            int step = forward
                    ? recording.find(within ? from.step() + 1 : 0, wanted)
                    : recording.findLast(within ? from.step() - 1 : recording.size(), wanted);
            if (step != TicRecording.NONE) {
                session.seek(new Cursor(tic, step));
                return true;
            }
            if (forward && recording.cutShort().isPresent()) {
                break;
            }
        }
        return false;
    }

    private static boolean isCommand(TicRecording recording, int step, int runner) {
        return recording.topic(step) == ListTopic.COMMAND
                && recording.kind(step) == EventKind.ENTER
                && (runner == ANYONE || recording.operand(step, "runner") == runner);
    }
}
