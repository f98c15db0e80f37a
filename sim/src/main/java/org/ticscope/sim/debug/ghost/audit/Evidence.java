package org.ticscope.sim.debug.ghost.audit;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.text.English;

/**
 * How likely a risk is to come true, and why.
 *
 * @param words whole sentences, or none
 * @param settings those in which a shot overflows, or in which the monsters can meet at a sector
 * @param remoteness orders the risks of one rank: the seconds that a run took, or how far the monsters have to come. A
 *     stalled walk, which needs one exact place, comes last
 * @param parties the monsters named in the words
 * @param replay the run that showed it, if one did
 */
public record Evidence(
        Rank rank,
        String words,
        Set<GameSetting> settings,
        int remoteness,
        List<Party> parties,
        @Nullable Replay replay) {
    static final Evidence NONE = new Evidence(Rank.UNLIKELY, "", Set.of(), 0, List.of(), null);

    /** The likeliest first. */
    public enum Rank {
        SEEN("Seen", "seen in a simulated run"),
        REACHABLE("Reachable", "reachable"),
        UNLIKELY("Out of reach", "out of reach");

        private final String title;
        private final String words;

        Rank(String title, String words) {
            this.title = title;
            this.words = words;
        }

        public String title() {
            return title;
        }

        public String words() {
            return words;
        }
    }

    /** A thing of the map, where it starts. */
    public record Party(int thing, MobjType type, Stretch place) {
        static Party of(Mobj mobj) {
            return new Party(mobj.thingNumber, mobj.type, Stretch.at(mobj.x, mobj.y));
        }

        /** Such as "imp (thing 12)". */
        public String name() {
            return English.inSentence(type.title()) + " (thing " + thing + ")";
        }
    }

    /** Inputs, and the game that they are for. */
    public record Replay(Game game, Inputs inputs) {}

    /** Adds its part of a risk's JSON. */
    Map<String, Object> addTo(Map<String, Object> facts) {
        Map<String, Object> all = new TreeMap<>(facts);
        all.put("rank", English.hyphenated(rank));
        all.put("settings", GameSetting.keys(settings));
        return all;
    }
}
