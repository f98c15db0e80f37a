package org.ticscope.sim.extension.mind.file.words;

import java.util.ArrayList;
import java.util.List;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.Detail;

/** An event's words. A routine's are finished when it ends, so that they can give its result. */
public final class Telling implements Detail {
    private final List<Piece> pieces = new ArrayList<>();

    public Telling say(String words) {
        pieces.add(new Piece(words, false, 0));
        return this;
    }

    /** Something that the author wrote, or a value that is already text. */
    public Telling name(String text) {
        pieces.add(new Piece(text, true, 0));
        return this;
    }

    public Telling number(double value) {
        return name(Values.plain(value));
    }

    public Telling value(Object value, World world) {
        int mobj = value instanceof MindValues.ThingId thing ? thing.id() : 0;
        pieces.add(new Piece(MindValues.text(value, world), true, mobj));
        return this;
    }

    @Override
    public List<Piece> pieces() {
        return List.copyOf(pieces);
    }
}
