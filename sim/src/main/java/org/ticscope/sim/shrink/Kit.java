package org.ticscope.sim.shrink;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.ticscope.sim.extension.path.Spot;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.sectors.LineSpecial;

/** What lies at the player's feet. */
final class Kit {
    private static final List<List<MobjType>> ARMS = List.of(
            List.of(),
            List.of(MobjType.SHOTGUN),
            List.of(MobjType.SUPERSHOTGUN),
            List.of(MobjType.SUPERSHOTGUN, MobjType.MISC23),
            List.of(MobjType.MISC28),
            List.of(MobjType.MISC28, MobjType.MISC21));
    private static final Map<LineSpecial.Lock, MobjType> KEYS = Map.of(
            LineSpecial.Lock.BLUE,
            MobjType.MISC4,
            LineSpecial.Lock.RED,
            MobjType.MISC5,
            LineSpecial.Lock.YELLOW,
            MobjType.MISC6);

    private Kit() {}

    /** The keys for some lines, and by chance a weapon and health. */
    static List<Prop> choose(BareMap map, Spot start, Stream<Line> lines, SplittableRandom dice) {
        Map<MobjType, String> kit = new LinkedHashMap<>();
        lines.forEach(line -> Optional.ofNullable(KEYS.get(Pilot.specialOf(line).lock()))
                .ifPresent(key -> kit.putIfAbsent(key, "unlocks line " + line.number)));
        for (MobjType arm : ARMS.get(dice.nextInt(ARMS.size()))) {
            kit.put(inThisEdition(arm, map.content().edition()), "for the killing");
        }
        if (dice.nextBoolean()) {
            kit.put(MobjType.MISC12, "keeps the player alive");
        }
        return kit.entrySet().stream()
                .filter(item -> map.editorNumberOf(item.getKey()) > 0)
                .map(item -> Prop.at(start, 0, map.editorNumberOf(item.getKey()), false, item.getValue()))
                .toList();
    }

    /** A port stops at an item whose sprite the IWAD lacks. */
    private static MobjType inThisEdition(MobjType item, Content.Edition edition) {
        boolean shareware = edition == Content.Edition.SHAREWARE;
        return switch (item) {
            case SUPERSHOTGUN -> edition == Content.Edition.DOOM_2 ? item : MobjType.SHOTGUN;
            case MISC28 -> shareware ? MobjType.CHAINGUN : item;
            case MISC21 -> shareware ? MobjType.MISC17 : item;
            default -> item;
        };
    }
}
