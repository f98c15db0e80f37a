package org.ticscope.app.features.thinkers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.picture.overlays.thinkers.InertThinkers;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.Thinker;
import org.ticscope.sim.play.sectors.SectorThinker;

/** The rows of the thinker list: which thinkers pass the filter, in the order of their turns, and whose turn it is. */
final class ThinkerRows {
    /** Which sorts of thinker are listed. */
    enum Sort {
        /** All but the inert ones, on a map that has many. */
        BUSY,
        ALL,
        MONSTERS,
        SECTORS
    }

    /** What one row says. */
    record Row(Ink ink, Symbol symbol, String name, String detail, boolean removed, boolean thinking) {}

    private final List<Thinker> listed = new ArrayList<>();
    private final Frame frame;
    private final StateGroups groups;
    private final int thinking;
    private final boolean folds;

    /** Every word of the search must be a thinker's id, or part of its name, type, state or doing. */
    ThinkerRows(Frame frame, StateGroups groups, Sort sort, String search, int selected) {
        this.frame = frame;
        this.groups = groups;
        TicRecording recording = frame.recording();
        thinking = recording != null && frame.cursor().isInside()
                ? recording.turnAt(frame.cursor().step())
                : 0;
        List<String> words = Arrays.stream(search.toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        folds = sort == Sort.BUSY
                && words.isEmpty()
                && frame.world().level.thinkers.size() > InertThinkers.LONGEST_UNFOLDED;
        for (Thinker thinker : frame.world().level.thinkers) {
            boolean folded =
                    folds && thinker.id != selected && thinker.id != thinking && InertThinkers.includes(thinker);
            if (!folded && isOf(sort, thinker) && (words.isEmpty() || matches(thinker, words))) {
                listed.add(thinker);
            }
        }
    }

    int idAt(int index) {
        return listed.get(index).id;
    }

    /** A thinker's row, or -1. */
    int indexOf(int id) {
        return IntStream.range(0, id == 0 ? 0 : size())
                .filter(index -> idAt(index) == id)
                .findFirst()
                .orElse(-1);
    }

    int size() {
        return listed.size();
    }

    /** The id of the thinker whose turn the cursor is in, or 0. */
    int thinking() {
        return thinking;
    }

    String summary() {
        int all = frame.world().level.thinkers.size();
        if (folds) {
            return listed.size() + " in list order, " + (all - listed.size()) + " inert";
        }
        return (listed.size() == all ? "" : listed.size() + " of ") + all + " in list order";
    }

    Row row(int index) {
        Thinker thinker = listed.get(index);
        Ink ink = thinker instanceof Mobj mobj ? MobjKind.inkOf(mobj, groups) : Ink.THINKER;
        if (thinker instanceof Mobj mobj && mobj.isGhost()) {
            ink = Ink.GHOST;
        }
        return new Row(
                ink,
                thinker instanceof Mobj ? ink.symbol() : Symbol.FRAME,
                nameOf(thinker),
                detailOf(thinker),
                thinker.removed,
                thinker.id == thinking);
    }

    private String nameOf(Thinker thinker) {
        return thinker instanceof Mobj mobj
                ? Subject.nameOf(mobj, frame.world())
                : thinker instanceof SectorThinker worker ? worker.title() : "Thinker " + thinker.id;
    }

    private String detailOf(Thinker thinker) {
        if (thinker.removed) {
            return "removed";
        }
        return thinker instanceof Mobj mobj
                ? Captions.doing(frame.world(), mobj, groups)
                : thinker instanceof SectorThinker worker ? "sector " + worker.sector : "";
    }

    private static boolean isOf(Sort sort, Thinker thinker) {
        return switch (sort) {
            case BUSY, ALL -> true;
            case MONSTERS -> thinker instanceof Mobj mobj && MobjKind.of(mobj).acts();
            case SECTORS -> !(thinker instanceof Mobj);
        };
    }

    private boolean matches(Thinker thinker, List<String> words) {
        String codeNames = thinker instanceof Mobj mobj ? mobj.type.doomName() + " " + mobj.state.name() : "";
        String text = (nameOf(thinker) + " " + detailOf(thinker) + " " + codeNames).toLowerCase(Locale.ROOT);
        return words.stream()
                .allMatch(word -> word.matches("-?\\d+")
                        ? word.equals(Integer.toString(thinker.id))
                                || (thinker.id < 0 && (text + " ").contains(" " + word + " "))
                        : text.contains(word));
    }
}
