package org.ticscope.sim.extension.mind;

import java.util.List;
import java.util.Map;
import org.ticscope.sim.probe.Detail;

/** The detail of a call, note or scope, which also tells how a program's fields stood at that moment. */
public interface WithFields extends Detail {
    /** As text, by name, in the order of their declaring. There are none unless the mind is a program. */
    Map<String, String> fields();

    static WithFields of(Detail words, Map<String, String> fields) {
        record Both(List<Piece> pieces, Map<String, String> fields) implements WithFields {}
        return new Both(words.pieces(), fields);
    }
}
