package org.ticscope.sim.scenario;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.text.TextPlace;

/** The things and lines that a scenario places by their coordinates, singly or in rows. */
final class Placements {
    static final int MAX_THINGS = 20_000;
    private static final int MAX_LINES = 1000;

    /** A thing with its place, and the names by which it is found. */
    record Thing(ThingSpec spec, ScenePoint at, List<String> names) {}

    /** A line inside one sector. */
    record LooseLine(ScenePoint start, ScenePoint end, Marking marking, TextPlace where) {}

    final List<Thing> things = new ArrayList<>();
    final List<LooseLine> lines = new ArrayList<>();

    /** "count N step DX DY". */
    private record Repetition(int count, ScenePoint step) {
        static final Repetition ONCE = new Repetition(1, ScenePoint.ZERO);

        static Repetition read(LineWords words, int room) {
            int count = words.integer("the count", 0, room);
            words.expect("step");
            return new Repetition(count, words.point());
        }
    }

    void readThing(LineWords words, SetUp setUp) {
        MobjType type =
                SymbolReader.typeNamed(words.peek()).orElseThrow(() -> words.expected("a kind of thing, such as imp"));
        words.next("a kind of thing");
        var spec = new ThingSpec(type, words.where());
        words.expect("at");
        ScenePoint at = words.point();
        List<String> names = new ArrayList<>();
        Repetition row = Repetition.ONCE;
        while (words.hasNext()) {
            if (words.accept("name")) {
                names.add(words.name("a name"));
            } else if (words.accept("count")) {
                row = Repetition.read(words, MAX_THINGS - things.size());
            } else if (!spec.readOption(words, setUp)) {
                throw words.expected("an option such as facing, ambush, name or count");
            }
        }
        for (int i = 0; i < row.count; i++) {
            things.add(new Thing(spec, at.plus(row.step, i).plus(spec.offset, 1), names));
        }
    }

    void readLine(LineWords words, Tags tags) {
        TextPlace where = words.where();
        words.expect("from");
        ScenePoint start = words.point();
        words.expect("to");
        ScenePoint end = words.point();
        if (start.equals(end)) {
            throw where.mistake("the line has no length");
        }
        Marking marking = Marking.NONE;
        Repetition row = Repetition.ONCE;
        while (words.hasNext()) {
            Marking more = marking.read(words, tags);
            if (more != null) {
                marking = more;
            } else if (words.accept("count")) {
                row = Repetition.read(words, MAX_LINES);
            } else {
                throw words.expected("an option such as trigger, blocks-monsters or count");
            }
        }
        for (int i = 0; i < row.count; i++) {
            lines.add(new LooseLine(start.plus(row.step, i), end.plus(row.step, i), marking, where));
        }
        if (lines.size() > MAX_LINES) {
            throw where.mistake("'line' statements may make at most " + MAX_LINES + " lines");
        }
    }
}
