package org.ticscope.sim.debug.ghost.audit;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.text.English;

/**
 * Monsters of one closet that can never wake, or never leave it, for one reason.
 *
 * @param reason whole sentences
 * @param sector where the first of them starts
 * @param lines the lines to blame, if any are
 */
public record Trapped(
        Obstacle cause,
        String reason,
        int sector,
        List<Evidence.Party> monsters,
        List<Integer> lines,
        Set<GameSetting> settings)
        implements AuditEntry {
    /** What keeps them. */
    public enum Obstacle {
        NO_SOUND,
        SOUND_BLOCKED,
        AMBUSH,
        NO_SUCH_TAG,
        NO_DESTINATION,
        MONSTER_BLOCK,
        LEDGE,
        NO_ROOM,
        NO_WAY_OUT;

        public boolean neverWakes() {
            return this == NO_SOUND || this == SOUND_BLOCKED || this == AMBUSH;
        }
    }

    public List<Integer> things() {
        return monsters.stream().map(Evidence.Party::thing).toList();
    }

    @Override
    public String key() {
        return cause.neverWakes() ? "never-wakes" : "never-leaves";
    }

    @Override
    public String standing() {
        return cause.neverWakes() ? "Never wakes" : "Never leaves";
    }

    @Override
    public String title() {
        return (monsters.size() == 1
                        ? English.capital(monsters.get(0).name()) + " in sector " + sector
                        : "Sector " + sector + ": " + monsters.size() + " monsters")
                + (cause.neverWakes() ? " can never wake" : " can never leave");
    }

    @Override
    public String summary() {
        return reason + " That holds " + (monsters.size() == 1 ? "" : "for " + Audit.listed("thing", things()) + ", ")
                + GameSetting.words(settings) + ".";
    }

    @Override
    public Stretch place() {
        return monsters.get(0).place();
    }

    @Override
    public Map<String, Object> facts() {
        return new TreeMap<>(Map.of(
                "cause",
                English.hyphenated(cause),
                "sector",
                sector,
                "things",
                things(),
                "lines",
                lines,
                "settings",
                GameSetting.keys(settings),
                "x",
                Fixed.whole(place().x1()),
                "y",
                Fixed.whole(place().y1())));
    }
}
