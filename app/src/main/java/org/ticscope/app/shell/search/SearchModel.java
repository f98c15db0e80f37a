package org.ticscope.app.shell.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Travel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.LevelTime;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.map.MapThing;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Level;

/** Finds commands, mobjs, things, lines, sectors, tags and moments by a few typed words. */
final class SearchModel {
    private static final int MOST = 60;
    private static final Pattern TIC = Pattern.compile("tic\\s*(\\d{1,8})");

    private static final Pattern NUMBERED = Pattern.compile("(thing|tag)\\s*(\\d{1,5})");

    /** Something that was found: what it is, where it lives, its key, and what choosing it does. */
    record Match(String title, String place, String keys, Runnable action) {}

    private final Workbench bench;
    private final Consumer<Subject> show;
    private final List<Match> commands = new ArrayList<>();
    private final Map<Match, String> others = new LinkedHashMap<>();

    SearchModel(Workbench bench, Map<MenuPlace, List<Command>> menus, Consumer<Subject> show) {
        this.bench = bench;
        this.show = show;
        menus.forEach((place, items) -> items.forEach(command -> add(place.menu(), command)));
    }

    /** Adds things that are found only by typing for them, by their titles and their help. */
    void offer(String place, List<Command> found) {
        found.forEach(command -> others.put(
                new Match(command.title(), place, "", command::run),
                command.title() + " " + place + " " + command.help()));
    }

    List<Match> find(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        List<String> words = List.of(text.split("\\s+", -1));
        Stream<Match> mobjs = text.isEmpty()
                ? Stream.of()
                : bench.world().level.thinkers.mobjs().stream()
                        .filter(mobj -> has(
                                Subject.givenName(mobj, bench.world()).orElse("") + " " + mobj.type.title() + " "
                                        + mobj.id + " " + mobj.type.doomName(),
                                words))
                        .map(mobj -> matchOf(Subject.mobj(mobj.id)))
                        .limit(MOST / 2);
        // A word that starts a title is likelier to be the one meant.
        Stream<Match> byWords = Stream.of(
                        mobjs,
                        commands.stream().filter(match -> has(match.title() + " " + match.place(), words)),
                        others.keySet().stream()
                                .filter(match -> !text.isEmpty() && has(others.getOrDefault(match, ""), words))
                                .sorted(Comparator.comparing(match -> !has(match.title(), words))))
                .flatMap(Function.identity())
                .sorted(Comparator.comparing(
                        match -> !match.title().toLowerCase(Locale.ROOT).startsWith(text)));
        Set<String> seen = new HashSet<>();
        return Stream.of(exact(text).stream(), byEditorNumber(text), byWords)
                .flatMap(matches -> matches)
                .filter(match -> seen.add(match.title() + match.place()))
                .limit(MOST)
                .toList();
    }

    private Optional<Match> exact(String text) {
        Matcher tic = TIC.matcher(text);
        if (tic.matches()) {
            int number = Integer.parseInt(tic.group(1));
            return Optional.of(
                    new Match("Go to tic " + number, "Timeline", "", () -> Travel.to(bench, Cursor.after(number), 0)));
        }
        Optional<LevelTime> moment = LevelTime.parse(text);
        if (moment.isPresent()) {
            return moment.map(time -> new Match("Go to " + time, "Level time", "", () -> Travel.to(bench, time)));
        }
        try {
            return Optional.of(Subject.parse(text))
                    .filter(subject -> subject.existsIn(bench.world()))
                    .map(this::matchOf);
        } catch (BadInputException namesNothing) {
            return Optional.empty();
        }
    }

    private Stream<Match> byEditorNumber(String text) {
        Matcher typed = NUMBERED.matcher(text);
        if (!typed.matches()) {
            return Stream.of();
        }
        int number = Integer.parseInt(typed.group(2));
        return typed.group(1).equals("thing") ? thing(number) : tagged(number);
    }

    /** The mobj that a map's thing became, or else the place where the editor has it. */
    private Stream<Match> thing(int number) {
        Level level = bench.world().level;
        if (number >= level.map.things.size()) {
            return Stream.of();
        }
        MapThing thing = level.map.things.get(number);
        Match place = new Match(
                "Thing " + number + ", of type " + thing.type(),
                "Not here now: gone, or not on this skill",
                "",
                () -> show.accept(Subject.sector(level.map.sectorAt(Fixed.of(thing.x()), Fixed.of(thing.y())))));
        return Stream.of(level.thinkers.mobjs().stream()
                .filter(mobj -> mobj.thingNumber == number && !mobj.removed)
                .map(mobj -> matchOf(Subject.mobj(mobj.id), "Thing " + number))
                .findFirst()
                .orElse(place));
    }

    private Stream<Match> tagged(int tag) {
        Level level = bench.world().level;
        return Stream.concat(
                        Arrays.stream(level.sectors)
                                .filter(sector -> sector.tag == tag)
                                .map(sector -> Subject.sector(sector.number)),
                        Arrays.stream(level.map.lines)
                                .filter(line -> line.tag == tag)
                                .map(line -> Subject.line(line.number)))
                .map(subject -> matchOf(subject, "Tag " + tag));
    }

    private Match matchOf(Subject subject) {
        return matchOf(subject, "On the map");
    }

    private Match matchOf(Subject subject, String place) {
        return new Match(
                Captions.brief(bench.world(), subject, bench.scene().groups(bench.world())),
                place,
                "",
                () -> show.accept(subject));
    }

    private void add(String place, Command command) {
        if (command.isSubmenu()) {
            command.items().forEach(item -> add(place + " › " + command.title(), item));
        } else if (command.isEnabled()) {
            commands.add(new Match(command.title(), place, command.keysText(), command::run));
        }
    }

    /** A number must be a whole word, so that "imp 1" does not find imp 12. */
    private static boolean has(String text, List<String> words) {
        String lower = " " + text.toLowerCase(Locale.ROOT) + " ";
        return words.stream().allMatch(word -> lower.contains(word.matches("\\d+") ? " " + word + " " : word));
    }
}
