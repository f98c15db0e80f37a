package org.ticscope.sim.debug.ghost.audit;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ticscope.sim.debug.ghost.Stretch;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.Teleports;
import org.ticscope.sim.wad.Demo;
import org.ticscope.sim.wad.GameOptions;

/** The things that one way of starting a map places. */
final class Population {
    final GameSetting setting;
    final Game game;
    /** As the game starts. Nobody runs it. */
    final World start;
    /** Whether it is the audited game itself. */
    final boolean own;

    final List<Mobj> mobjs;
    final Raisers raisers;
    private final Map<MobjType, List<MobjType>> families = new EnumMap<>(MobjType.class);
    private final Map<Integer, Optional<Mobj>> destinations = new HashMap<>();

    private Population(Game game, boolean own) {
        this.game = game;
        this.own = own;
        this.setting = GameSetting.of(game.options());
        this.start = game.start();
        this.mobjs = start.level.thinkers.mobjs();
        this.raisers = new Raisers(start.tables);
        mobjs.forEach(mobj -> families.computeIfAbsent(mobj.type, raisers::withOffspring));
    }

    /** The game's own first, then each other skill's alone and in co-op. */
    static List<Population> allOf(Game game, List<String> notCovered) {
        List<Population> all = new ArrayList<>(List.of(new Population(game, true)));
        for (GameSetting setting : GameSetting.values()) {
            try {
                if (setting != all.get(0).setting || game.options().noMonsters()) {
                    all.add(new Population(gameIn(game, setting), false));
                }
            } catch (HaltException halt) {
                notCovered.add("The map cannot be started on " + setting.title() + ": " + halt.getMessage());
            }
        }
        return all;
    }

    /** Its spec says the same as its options, so that it can be saved. */
    private static Game gameIn(Game game, GameSetting setting) {
        GameOptions own = game.options();
        var options = new GameOptions(
                setting.skill, own.episode(), own.map(), 0, false, false, false, 1, 0, setting.coop, false);
        Set<WorldSpec.Flag> flags = new HashSet<>(game.spec().flags());
        flags.retainAll(Set.of(WorldSpec.Flag.DEH_LUMP, WorldSpec.Flag.NO_DEH));
        if (setting.coop) {
            flags.add(WorldSpec.Flag.SOLO_NET);
        }
        return new Game(
                game.spec().withSkill(setting.skill + 1).withFlags(flags),
                game.title(),
                game.content(),
                Demo.of(options, List.of()),
                game.notices(),
                game.sources(),
                game.wads(),
                game.scenario());
    }

    Optional<Mobj> destination(int tag) {
        return destinations.computeIfAbsent(tag, any -> Optional.ofNullable(Teleports.destination(start.level, tag)));
    }

    /** The monsters of some types, each where it starts, or else where the thing that makes it puts it. */
    List<Evidence.Party> monsters(Predicate<MobjType> wanted) {
        List<Mobj> spawnSpots =
                mobjs.stream().filter(mobj -> mobj.type == MobjType.BOSSTARGET).toList();
        List<Evidence.Party> found = new ArrayList<>();
        for (Mobj mobj : mobjs) {
            List<MobjType> family = Objects.requireNonNull(families.get(mobj.type));
            for (MobjType type : family.stream().filter(wanted).toList()) {
                boolean fromACube = type != mobj.type && family.contains(MobjType.SPAWNSHOT);
                (fromACube ? spawnSpots : List.of(mobj))
                        .forEach(place ->
                                found.add(new Evidence.Party(place.thingNumber, type, Stretch.at(place.x, place.y))));
            }
        }
        return found;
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
