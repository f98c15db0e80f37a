package org.ticscope.sim.debug.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.play.Content;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.text.InputFiles;
import org.ticscope.sim.wad.FileKind;
import org.ticscope.sim.wad.Wad;
import org.ticscope.sim.wad.ZipContents;

/**
 * How to play exported files in Chocolate Doom and in dsda-doom. Ticscope opens more than they do: Chocolate Doom takes
 * a zip for one lump, and plays the IWAD's maps without a word. And dsda-doom refuses the flags that the other needs.
 */
public final class PortAdvice {
    private static final List<String> MERGED_MARKERS = List.of("S_START", "SS_START", "F_START", "FF_START");

    private final Game game;
    private final Set<String> preparations = new LinkedHashSet<>();
    private final List<String> files = new ArrayList<>();
    private final List<String> patches = new ArrayList<>();
    private final List<String> start;
    private String iwad = "freedoom2.wad";
    private List<Wad> pwads = List.of();
    private boolean patchLumpsApply;

    /** For the WAD and the demo that were written. A scenario takes its textures from Doom II or Freedoom 2. */
    public PortAdvice(Game game, @Nullable Path wad, @Nullable Path demo) {
        this.game = game;
        if (game.scenario() == null) {
            useTheGamesFiles();
        } else {
            Path map = wad != null ? wad : Export.sibling(demo != null ? demo : Path.of("map"), ".wad");
            if (wad == null) {
                preparations.add("export the scenario as the WAD " + map);
            }
            files.add(endingIn(".wad", map));
            Export.patchBeside(game, map).ifPresent(patch -> patches.add(patch.toString()));
        }
        start = demo == null ? List.of("-warp", "1") : List.of("-playdemo", endingIn(".lmp", demo));
    }

    /** What to do, one sentence a line. */
    public List<String> lines() {
        Stream<String> play = game.options().coopSpawns()
                ? Stream.of("Play it in dsda-doom with: " + forDsdaDoom())
                : forChocolateDoom().equals(forDsdaDoom())
                        ? Stream.of("Play it in a port with: " + forDsdaDoom())
                        : Stream.of(
                                "Play it in Chocolate Doom with: " + forChocolateDoom(),
                                "Play it in dsda-doom with: " + forDsdaDoom());
        return Stream.concat(preparations.stream().map(step -> "First " + step + "."), play)
                .toList();
    }

    public String forChocolateDoom() {
        boolean hasPictures =
                pwads.stream().anyMatch(wad -> MERGED_MARKERS.stream().anyMatch(wad::has));
        List<String> flags = new ArrayList<>();
        if (hasPatchLump() && patchLumpsApply) {
            flags.add("-dehlump");
        }
        if (needsVersion()) {
            flags.addAll(List.of("-gameversion", game.content().version().flagValue()));
        }
        return arguments(hasPictures ? "-merge" : "-file", flags);
    }

    String forDsdaDoom() {
        List<String> flags = new ArrayList<>();
        if (hasPatchLump() && !patchLumpsApply) {
            flags.add("-nodeh");
        }
        if (needsVersion()) {
            flags.add("-complevel");
            // The second Final Doom mended the first's teleports, which leaves it playing as Ultimate Doom does.
            flags.add(
                    switch (game.content().version()) {
                        case DOOM_1_9 -> "2";
                        case ULTIMATE, FINAL2 -> "3";
                        case FINAL -> "4";
                    });
        }
        if (game.options().coopSpawns()) {
            flags.add("-coop_spawns");
        }
        return arguments("-file", flags);
    }

    private String arguments(String fileFlag, List<String> flags) {
        return Stream.of(
                        List.of("-iwad", iwad),
                        files.isEmpty() ? List.<String>of() : List.of(fileFlag),
                        files,
                        patches.isEmpty() ? List.<String>of() : List.of("-deh"),
                        patches,
                        flags,
                        game.options().soloNet() ? List.of("-solo-net") : List.<String>of(),
                        start)
                .flatMap(List::stream)
                .map(word -> word.matches("[\\p{L}\\p{N}_./\\\\:+-]+") ? word : '"' + word + '"')
                .collect(Collectors.joining(" "));
    }

    private boolean hasPatchLump() {
        return pwads.stream().anyMatch(wad -> wad.has("DEHACKED"));
    }

    /** A port guesses the version from the IWAD, and the exported demo has no footer to say otherwise. */
    private boolean needsVersion() {
        boolean isUltimate = game.content().edition() != Content.Edition.DOOM_2
                && game.wads().find("E4M1").isPresent();
        return game.spec().version() != null
                || game.demo().footer() != null
                || iwad.matches("(?is).*(tnt|plutonia)\\.wad")
                || game.content().version() != (isUltimate ? GameVersion.ULTIMATE : GameVersion.DOOM_1_9);
    }

    private void useTheGamesFiles() {
        List<Wad> wads = game.wads().wads();
        String named = game.spec().iwad();
        boolean hasIwad = named != null || wads.get(0).isIwad();
        pwads = wads.subList(hasIwad ? 1 : 0, wads.size());
        List<String> bundled = new ArrayList<>();
        for (Path file : game.spec().files()) {
            if (kindOf(file) == FileKind.ZIP) {
                files.addAll(unpacked(file, FileKind.IWAD, FileKind.PWAD));
                bundled.addAll(unpacked(file, FileKind.PATCH));
            } else {
                (file.toString().matches("(?is).*\\.(deh|bex)") ? patches : files).add(file.toString());
            }
        }
        game.spec().patches().forEach(this::usePatch);
        patchLumpsApply = !game.spec().has(WorldSpec.Flag.NO_DEH)
                && (patches.isEmpty()
                        || game.spec().has(WorldSpec.Flag.DEH_LUMP)
                        || game.demo().footer() != null);
        if (patches.isEmpty()) {
            patches.addAll(bundled);
        }
        if (named != null) {
            iwad = kindOf(Path.of(named)) == FileKind.ZIP ? chosenIwadIn(Path.of(named), wads.get(0)) : named;
        } else if (hasIwad) {
            iwad = files.remove(0);
        } else if (game.content().edition() != Content.Edition.DOOM_2) {
            iwad = "freedoom1.wad";
        }
    }

    private String chosenIwadIn(Path zip, Wad chosen) {
        return unpacked(zip, FileKind.IWAD).stream()
                .filter(member -> chosen.name().startsWith(member))
                .findFirst()
                .orElse(iwad);
    }

    private void usePatch(Path file) {
        switch (kindOf(file)) {
            case ZIP -> patches.addAll(unpacked(file, FileKind.PATCH));
            case IWAD, PWAD -> {
                Path patch = Export.sibling(file, ".deh");
                preparations.add("save the DEHACKED lump of " + file + " as " + patch);
                patches.add(patch.toString());
            }
            default -> patches.add(file.toString());
        }
    }

    private List<String> unpacked(Path zip, FileKind... kinds) {
        preparations.add("unpack " + zip + " into the folder where you start the port, since not all ports read zips");
        return ZipContents.list(zip).stream()
                .filter(member -> List.of(kinds).contains(member.kind()))
                .map(ZipContents.Member::name)
                .toList();
    }

    private String endingIn(String ending, Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
            return file.toString();
        }
        preparations.add("rename " + file + " to " + file + ending + ", since ports go by the ending");
        return file + ending;
    }

    private static FileKind kindOf(Path file) {
        return FileKind.of(InputFiles.head(file, FileKind.HEAD_BYTES));
    }
}
