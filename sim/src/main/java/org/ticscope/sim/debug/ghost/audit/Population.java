package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.GameOptions;

/** The things that one way of starting a map places, as far as raising the dead goes. */
final class Population {
    /** Skills that place the same things, and the one that stands for them. */
    private record Skills(int skill, String title) {}

    private static final List<Skills> SKILLS = List.of(
            new Skills(GameOptions.ULTRA_VIOLENCE, "skills 4 and 5"),
            new Skills(GameOptions.EASY + 1, "skill 3"),
            new Skills(GameOptions.EASY, "skills 1 and 2"));

    /** Such as "skill 3 in co-op", or nothing for the audited game itself. */
    final String setting;

    private final List<Mobj> mobjs;
    private final Raisers raisers;
    private final Map<MobjType, List<MobjType>> families = new EnumMap<>(MobjType.class);

    private Population(World start, String setting) {
        this.setting = setting;
        this.mobjs = start.level.thinkers.mobjs();
        this.raisers = new Raisers(start.tables);
        mobjs.forEach(mobj -> families.computeIfAbsent(mobj.type, raisers::withOffspring));
    }

    /** The game's own first, then each skill's alone and in co-op. */
    static List<Population> allOf(Game game) {
        List<Population> all = new ArrayList<>(List.of(new Population(game.start(), "")));
        for (boolean coop : new boolean[] {false, true}) {
            for (Skills skills : SKILLS) {
                start(game, skills.skill(), coop)
                        .ifPresent(world -> all.add(new Population(world, skills.title() + (coop ? " in co-op" : ""))));
            }
        }
        return all;
    }

    private static Optional<World> start(Game game, int skill, boolean coop) {
        GameOptions own = game.options();
        var options = new GameOptions(skill, own.episode(), own.map(), 0, false, false, false, 1, 0, coop, false);
        try {
            return Optional.of(new Game(
                            game.spec(),
                            game.title(),
                            game.content(),
                            Demo.of(options, List.of()),
                            game.notices(),
                            game.sources(),
                            game.wads(),
                            game.scenario())
                    .start());
        } catch (HaltException cannotBePlayedThatWay) {
            return Optional.empty();
        }
    }

    /** Whether something here can raise something else. */
    boolean canRaise() {
        List<Integer> raisable = thingsGiving(raisers::isRaisable);
        List<Integer> raising = raisingThings();
        boolean onlyItself = raisable.size() == 1
                && raisable.equals(raising)
                && families.values().stream().allMatch(family -> family.size() == 1);
        return !raisable.isEmpty() && !raising.isEmpty() && !onlyItself;
    }

    /** The things that raise corpses, or bring in monsters that do. */
    List<Integer> raisingThings() {
        return thingsGiving(raisers::raises);
    }

    /** The types that are here or can be brought in. */
    List<MobjType> types() {
        return families.values().stream().flatMap(List::stream).distinct().toList();
    }

    List<Integer> raisableThingsIn(int sector) {
        return mobjs.stream()
                .filter(mobj -> mobj.sector == sector && raisers.isRaisable(mobj.type))
                .map(mobj -> mobj.thingNumber)
                .toList();
    }

    private List<Integer> thingsGiving(Predicate<MobjType> wanted) {
        List<MobjType> giving = families.entrySet().stream()
                .filter(family -> family.getValue().stream().anyMatch(wanted))
                .map(Map.Entry::getKey)
                .toList();
        return mobjs.stream()
                .filter(mobj -> giving.contains(mobj.type))
                .map(mobj -> mobj.thingNumber)
                .toList();
    }
}
