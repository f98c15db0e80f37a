package org.ticscope.sim.load;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.input.Notice;
import org.ticscope.sim.play.Extension;
import org.ticscope.sim.play.GameVersion;
import org.ticscope.sim.play.Port;
import org.ticscope.sim.wad.DemoFooter;
import org.ticscope.sim.wad.Wad;

/** Obeys the switches in a demo's footer as dsda-doom does (DemoEx_GetParams), and says where that is not Doom. */
record FooterSwitches(DemoFooter footer, List<Notice> notices) {
    private static final Map<String, WorldSpec.Flag> FLAGS = Map.ofEntries(
            Map.entry("-solo-net", WorldSpec.Flag.SOLO_NET),
            Map.entry("-coop_spawns", WorldSpec.Flag.COOP_SPAWNS),
            Map.entry("-nodeh", WorldSpec.Flag.NO_DEH));

    /** A footer lists a setting only if that overrun happened in the recording. */
    private static final Pattern NOT_IMITATED =
            Pattern.compile("overrun_(spechit|intercept|reject|donut|missedbackside)_emulate ?= ?0");

    private static final Map<String, Extension.Bug> OVERRUNS = Map.of(
            "spechit", Extension.Bug.SPECIAL_LINE_OVERRUN,
            "intercept", Extension.Bug.INTERCEPTS_OVERFLOW,
            "reject", Extension.Bug.SHORT_REJECT);

    /** The user's own version wins. Every port that writes a footer reads DEHACKED lumps as well as -deh. */
    WorldSpec addTo(WorldSpec spec) {
        Set<WorldSpec.Flag> flags = EnumSet.of(WorldSpec.Flag.DEH_LUMP);
        flags.addAll(spec.flags());
        FLAGS.forEach((word, flag) -> {
            if (footer.has(word)) {
                flags.add(flag);
            }
        });
        for (String word : List.of("-emulate", "-chain_episodes")) {
            if (footer.has(word)) {
                notices.add(Notice.notExact("The demo was recorded with " + word + ", which is not followed."));
            }
        }
        return spec.withFlags(flags).withVersion(spec.version() != null ? spec.version() : version());
    }

    private @Nullable GameVersion version() {
        try {
            List<String> version = footer.after("-gameversion");
            List<String> level = footer.after("-complevel");
            return !version.isEmpty()
                    ? GameVersion.named(version.get(0))
                    : level.isEmpty() ? null : GameVersion.atComplevel(level.get(0));
        } catch (BadInputException unknown) {
            notices.add(Notice.notExact("The demo's footer cannot be obeyed. " + unknown.getMessage()));
            return null;
        }
    }

    Port port(List<Wad> pwads, Map<String, Integer> parTimes) {
        pwads.stream()
                .filter(wad -> wad.has("UMAPINFO"))
                .forEach(wad -> notices.add(Notice.notExact(wad.name() + " has a UMAPINFO lump, which " + footer.port()
                        + " may have obeyed in recording the demo. Here it is ignored, as in Doom.")));
        Set<Extension.Bug> leftOut = EnumSet.noneOf(Extension.Bug.class);
        for (Matcher setting = NOT_IMITATED.matcher(String.join(" ", footer.after("-set"))); setting.find(); ) {
            Extension.Bug bug = OVERRUNS.get(setting.group(1));
            if (bug != null) {
                leftOut.add(bug);
            }
            notices.add(Notice.notExact("The demo meets Doom's \"" + setting.group(1) + "\" overrun, which "
                    + footer.port() + " was set to leave out. "
                    + (bug != null ? "It is left out here too." : "Here it happens, so the demo may go out of step.")));
        }
        int firstLineAddress = footer.after("-spechit").stream()
                .filter(word -> word.matches("-?\\d{1,10}"))
                .map(word -> (int) Long.parseLong(word))
                .findFirst()
                .orElse(Port.DOOM.firstLineAddress());
        return new Port(footer.port(), parTimes, firstLineAddress, leftOut);
    }
}
