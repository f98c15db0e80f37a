package org.ticscope.sim.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.GameVersion;

/**
 * What to open: the command line's WORLD. Nothing is read until {@link GameLoader#open} is given it.
 *
 * @param scenario a scenario file, or the name of a built-in one
 * @param iwad a path, or a bare name to look for in the usual folders
 * @param files PWADs and zips, in loading order
 * @param demo a file or the name of a lump
 * @param warp a map's name, its number, or an episode and a number with a space between
 * @param skill 1 to 5, or 0 for the default
 * @param parameters values for the scenario's parameters
 */
public record WorldSpec(
        @Nullable String scenario,
        @Nullable String iwad,
        List<Path> files,
        List<Path> patches,
        @Nullable String demo,
        @Nullable String warp,
        int skill,
        Set<Flag> flags,
        @Nullable GameVersion version,
        Map<String, String> parameters) {
    /** Names nothing, which opens the default scene. */
    public static final WorldSpec EMPTY =
            new WorldSpec(null, null, List.of(), List.of(), null, null, 0, Set.of(), null, Map.of());

    /** The switches of Doom and its ports. */
    public enum Flag {
        FAST,
        RESPAWN,
        NO_MONSTERS,
        SOLO_NET,
        COOP_SPAWNS,
        /** The PWADs' DEHACKED lumps apply even when patches are named. */
        DEH_LUMP,
        /** No DEHACKED lump applies. */
        NO_DEH
    }

    public WorldSpec {
        files = List.copyOf(files);
        patches = List.copyOf(patches);
        flags = Set.copyOf(flags);
        parameters = Map.copyOf(parameters);
    }

    public static WorldSpec ofScenario(String fileOrName) {
        return EMPTY.withScenario(fileOrName);
    }

    public static WorldSpec ofIwad(String fileOrName) {
        return EMPTY.withIwad(fileOrName);
    }

    /** Sorts loose files, as dropped on the window, into this spec by what they hold. */
    public WorldSpec plus(List<Path> looseFiles) {
        return LooseFiles.sortInto(this, looseFiles, IwadFinder.onThisComputer());
    }

    /** This spec, as flags gave it, with loose files added to what it names. The loose PWADs load first. */
    public WorldSpec besides(List<Path> looseFiles) {
        return LooseFiles.addBeside(this, looseFiles, IwadFinder.onThisComputer());
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public WorldSpec withScenario(@Nullable String changed) {
        return new WorldSpec(changed, iwad, files, patches, demo, warp, skill, flags, version, parameters);
    }

    public WorldSpec withIwad(@Nullable String changed) {
        return new WorldSpec(scenario, changed, files, patches, demo, warp, skill, flags, version, parameters);
    }

    public WorldSpec withFiles(List<Path> changed) {
        return new WorldSpec(scenario, iwad, changed, patches, demo, warp, skill, flags, version, parameters);
    }

    public WorldSpec withPatches(List<Path> changed) {
        return new WorldSpec(scenario, iwad, files, changed, demo, warp, skill, flags, version, parameters);
    }

    public WorldSpec withDemo(@Nullable String changed) {
        return new WorldSpec(scenario, iwad, files, patches, changed, warp, skill, flags, version, parameters);
    }

    public WorldSpec withWarp(@Nullable String changed) {
        return new WorldSpec(scenario, iwad, files, patches, demo, changed, skill, flags, version, parameters);
    }

    public WorldSpec withSkill(int changed) {
        return new WorldSpec(scenario, iwad, files, patches, demo, warp, changed, flags, version, parameters);
    }

    public WorldSpec withFlags(Set<Flag> changed) {
        return new WorldSpec(scenario, iwad, files, patches, demo, warp, skill, changed, version, parameters);
    }

    WorldSpec with(Flag flag) {
        return withFlags(Stream.concat(flags.stream(), Stream.of(flag)).collect(Collectors.toSet()));
    }

    public WorldSpec withVersion(@Nullable GameVersion changed) {
        return new WorldSpec(scenario, iwad, files, patches, demo, warp, skill, flags, changed, parameters);
    }

    public WorldSpec withParameters(Map<String, String> changed) {
        return new WorldSpec(scenario, iwad, files, patches, demo, warp, skill, flags, version, changed);
    }
}
