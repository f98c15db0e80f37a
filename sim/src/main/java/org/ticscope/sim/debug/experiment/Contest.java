package org.ticscope.sim.debug.experiment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ticscope.sim.debug.edit.BrainFile;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;
import org.ticscope.sim.plugin.Brain;
import org.ticscope.sim.text.InputFiles;

/**
 * Minds that take the same monsters in turn, each from the same seeds. Its runs are numbered from 0, a mind at a time.
 *
 * @param who a scene's name, an id or a kind; or "" for the monsters that have a mind or a list, or else all
 */
public record Contest(List<Entrant> entrants, String who, int seeds) {
    public static final int USUAL_SEEDS = 32;
    private static final int MOST_ENTRANTS = 12;
    private static final Pattern WORDS = Pattern.compile("(?:([^=]+)\\.)?mind\\s*=(.*)");

    public Contest {
        entrants = List.copyOf(entrants);
        if (entrants.isEmpty() || entrants.size() > MOST_ENTRANTS) {
            throw new BadInputException("an experiment compares 1 to " + MOST_ENTRANTS + " minds.");
        }
        if (entrants.stream().map(Entrant::name).distinct().count() < entrants.size()) {
            throw new BadInputException("each mind of an experiment is named once.");
        }
        if (seeds < 1 || seeds > RandomTable.SIZE) {
            throw new BadInputException("an experiment has 1 to " + RandomTable.SIZE + " seeds, not " + seeds + ".");
        }
    }

    /** Reads [WHO.]mind=A,B, where each is a file or "doom". Empty for a range, even of a parameter called "mind". */
    public static Optional<Contest> parse(String text, String usualWho, int seeds) {
        Matcher words = WORDS.matcher(text.strip());
        if (!words.matches() || Variation.isRange(text)) {
            return Optional.empty();
        }
        List<Entrant> entrants = Stream.of(words.group(2).split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(name -> name.equalsIgnoreCase(Entrant.DOOM.name())
                        ? Entrant.DOOM
                        : Entrant.of(name, InputFiles.path(name)))
                .toList();
        return Optional.of(new Contest(entrants, Objects.requireNonNullElse(words.group(1), usualWho), seeds));
    }

    public Entrant entrantOf(BigDecimal run) {
        return entrants.get(run.intValue() / seeds);
    }

    /** A position in the random table. Neighbours there play much alike, so seeds are spread over it. */
    public int seedOf(BigDecimal run) {
        return run.intValue() % seeds * RandomTable.SIZE / seeds;
    }

    /** For one experiment: each mind is read once, and all its runs share it. */
    public Variation variation() {
        Map<Entrant, List<Change>> gifts = new ConcurrentHashMap<>();
        return new Variation(
                who.isEmpty() ? "mind" : who + ".mind",
                IntStream.range(0, entrants.size() * seeds)
                        .mapToObj(BigDecimal::valueOf)
                        .toList(),
                (base, start, run) -> {
                    List<Change> changes = new ArrayList<>(List.of(Variation.seeding(start, seedOf(run))));
                    changes.addAll(gifts.computeIfAbsent(
                            entrantOf(run), entrant -> entrant.giving().apply(takersIn(start), start)));
                    return Variation.edited(base, start, changes);
                },
                false,
                this);
    }

    private BrainFile.Takers takersIn(World world) {
        if (!who.isEmpty()) {
            return BrainFile.Takers.named(world, who);
        }
        List<Integer> monsters = world.level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.isMonster() && mobj.health > 0)
                .map(mobj -> mobj.id)
                .toList();
        if (monsters.isEmpty()) {
            throw new BadInputException("there is no monster to give the minds to.");
        }
        List<Integer> driven = monsters.stream()
                .filter(id -> Brain.conductIn(world, id) != null)
                .toList();
        return new BrainFile.Takers(driven.isEmpty() ? monsters : driven, null);
    }
}
