package org.ticscope.sim.debug.history;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.text.English;

/** How far a run can be trusted to be Doom's, with every reason why not. */
public record Badge(Kind kind, List<String> reasons) {
    /** From the best to the worst. The worst that applies is shown. */
    public enum Kind {
        EXACT,
        EDITED,
        EXTENDED,
        NOT_EXACT
    }

    public Badge {
        reasons = List.copyOf(reasons);
    }

    static Badge of(Game game, World world, int edits) {
        Set<String> inexact = new LinkedHashSet<>();
        Stream.concat(game.notices().stream(), world.level.map.notices.stream())
                .filter(notice -> notice.kind() == Notice.Kind.NOT_EXACT)
                .forEach(notice -> inexact.add(notice.text()));
        inexact.addAll(world.inexactReasons());
        List<String> extended = world.extensions.all().stream()
                .map(Extension::reason)
                .filter(reason -> !reason.isEmpty())
                .toList();
        Scenario scenario = game.scenario();
        List<String> edited = new ArrayList<>();
        if (scenario != null && !scenario.edits().isEmpty()) {
            edited.add("the scenario sets up " + String.join(", ", scenario.edits()));
        }
        if (edits > 0) {
            edited.add(English.count(edits, "edit") + " so far");
        }
        Kind kind = !inexact.isEmpty()
                ? Kind.NOT_EXACT
                : !extended.isEmpty() ? Kind.EXTENDED : edited.isEmpty() ? Kind.EXACT : Kind.EDITED;
        return new Badge(
                kind,
                Stream.of(inexact, extended, edited)
                        .flatMap(reasons -> reasons.stream())
                        .toList());
    }

    /** "exact", "edited", "extended" or "not exact". */
    public String label() {
        return English.words(kind);
    }
}
