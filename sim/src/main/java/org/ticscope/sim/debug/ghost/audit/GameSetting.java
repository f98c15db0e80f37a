package org.ticscope.sim.debug.ghost.audit;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.text.English;
import org.ticscope.sim.wad.GameOptions;

/** The ways of starting a map that can place different things. */
public enum GameSetting {
    HARD(GameOptions.ULTRA_VIOLENCE, 4, 5, false),
    MEDIUM(GameOptions.EASY + 1, 3, 3, false),
    EASY(GameOptions.EASY, 1, 2, false),
    HARD_COOP(GameOptions.ULTRA_VIOLENCE, 4, 5, true),
    MEDIUM_COOP(GameOptions.EASY + 1, 3, 3, true),
    EASY_COOP(GameOptions.EASY, 1, 2, true);

    private static final int SKILLS = 5;

    /** The one that stands for its skills, from 0. */
    final int skill;

    final boolean coop;
    private final int lowest;
    private final int highest;

    GameSetting(int skill, int lowest, int highest, boolean coop) {
        this.skill = skill;
        this.lowest = lowest;
        this.highest = highest;
        this.coop = coop;
    }

    static GameSetting of(GameOptions options) {
        return Stream.of(values())
                .filter(each -> each.coop == options.soloNet() && options.skill() + 1 >= each.lowest)
                .findFirst()
                .orElseThrow();
    }

    /** Such as "skill 3 in co-op". */
    String title() {
        return skills(Set.of(this), coop) + (coop ? " in co-op" : "");
    }

    /** Such as "on every skill, alone and in co-op". */
    public static String words(Set<GameSetting> settings) {
        String alone = skills(settings, false);
        String together = skills(settings, true);
        if (alone.equals(together)) {
            return "on " + alone + ", alone and in co-op";
        }
        return English.joined(
                ", and ",
                alone.isEmpty() ? "" : "on " + alone + " alone",
                together.isEmpty() ? "" : "on " + together + " in co-op");
    }

    static List<String> keys(Set<GameSetting> settings) {
        return settings.stream().sorted().map(English::hyphenated).toList();
    }

    private static String skills(Set<GameSetting> settings, boolean coop) {
        List<Integer> skills = settings.stream()
                .filter(each -> each.coop == coop)
                .flatMap(
                        each -> IntStream.rangeClosed(each.lowest, each.highest).boxed())
                .sorted()
                .toList();
        return skills.isEmpty() ? "" : skills.size() == SKILLS ? "every skill" : Audit.listed("skill", skills);
    }
}
