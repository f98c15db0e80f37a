package org.ticscope.lessons.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ticscope.lessons.format.Statement;
import org.ticscope.sim.debug.future.Futures;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.EyesPlace;
import org.ticscope.sim.debug.view.Staging;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.debug.view.ViewSettings;
import org.ticscope.sim.debug.words.Formula;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.debug.words.Scope;
import org.ticscope.sim.debug.words.WorldValues;
import org.ticscope.sim.expression.Nothing;
import org.ticscope.sim.expression.Tokens;
import org.ticscope.sim.expression.Values;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.math.RandomTable;
import org.ticscope.sim.play.World;

/** Carries out the statements that say what to show. */
final class ShowStatements {
    private static final Pattern SHOW = Pattern.compile("([a-z][a-z0-9-]*)(?:\\s+(above|beside)\\s+map)?");

    View view = View.DEFAULT;
    int speed = World.TICS_PER_SECOND;
    final List<Presentation.Pointer> pointers = new ArrayList<>();
    final List<String> controls = new ArrayList<>();
    final List<Presentation.Gauge> gauges = new ArrayList<>();

    /** False if the statement is not one of these. */
    boolean perform(Statement statement, Tokens tokens, Scope scope) {
        switch (statement.word()) {
            case "select" -> {
                Object chosen = Formula.read(tokens).in(scope);
                view = view.withSelection(
                        chosen == Nothing.NONE
                                ? null
                                : Prose.onTheMap(chosen) instanceof Position spot
                                        ? spot.sectorIn(scope.world())
                                        : (Subject) chosen);
            }
            case "camera" -> camera(tokens, scope);
            case "eyes" -> eyes(tokens, scope);
            case "overlays" -> view = view.withOverlays(names(tokens));
            case "panels" -> view = view.withActivePanels(names(tokens));
            case "show" -> show(tokens.rest());
            case "numbers" ->
                view = view.withRawNumbers(Values.constant(new String[] {"raw", "plain"}, tokens.rest())
                        .equals("raw"));
            case "setting" -> {
                String[] pair = tokens.rest().split("\\s+", 2);
                view = pair.length == 2
                        ? ViewSettings.set(view, pair[0], Prose.fill(pair[1], scope))
                        : ViewSettings.clear(view, pair[0]);
            }
            case "speed" -> speed = Values.whole(Formula.read(tokens).in(scope), 1, 280);
            case "futures" -> futures(tokens, scope);
            case "point" -> point(tokens, scope);
            case "watch" -> {
                Formula formula = Formula.read(tokens);
                tokens.expect("as");
                gauges.add(Presentation.Gauge.of(tokens.rest(), formula, scope));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void show(String words) {
        Matcher parts = SHOW.matcher(words.strip());
        if (!parts.matches()) {
            throw new BadInputException(
                    "write 'show map', 'show PANEL', 'show PANEL above map' or 'show PANEL beside map'," + " not 'show "
                            + words + "'");
        }
        Staging.MapPlace place = parts.group(2) == null
                ? null
                : parts.group(2).equals("beside") ? Staging.MapPlace.BESIDE : Staging.MapPlace.BELOW;
        view = Staging.ledBy(view, parts.group(1), place);
    }

    private void camera(Tokens tokens, Scope scope) {
        if (tokens.accept("fit")) {
            view = view.withCamera(null).withFollow(false);
            return;
        }
        boolean follow = tokens.accept("follows");
        if (!follow && !tokens.accept("on")) {
            throw tokens.expected("'fit', 'on' or 'follows'");
        }
        Object target = Formula.read(tokens).in(scope);
        Position spot = WorldValues.spot(target, scope.world());
        double zoom = tokens.accept("zoom") ? Values.number(Formula.read(tokens).in(scope)) : 1.5;
        if (zoom < 0.02 || zoom > 32) {
            throw Values.expected("a zoom from 0.02 to 32", zoom);
        }
        view = view.withCamera(new Camera(spot.x(), spot.y(), zoom)).withFollow(follow);
        if (follow && target instanceof Subject subject) {
            view = view.withSelection(subject);
        }
    }

    /** Reads {@code futures [of WHO] [for TICS] [in N runs [from INDEX] [step N]] [pinned]}, or {@code futures none}. */
    private void futures(Tokens tokens, Scope scope) {
        dropFutures();
        if (tokens.accept("none")) {
            return;
        }
        view = view.withOverlay(Futures.OVERLAY, true);
        if (tokens.accept("of")) {
            view = view.withSetting(
                    Futures.MOBJ,
                    Integer.toString(WorldValues.mobj(Formula.read(tokens).in(scope), scope.world()).id));
        }
        readSetting("for", Futures.TICS, 1, Futures.MOST_TICS, tokens, scope);
        if (readSetting("in", Futures.RUNS, 2, RandomTable.SIZE, tokens, scope)) {
            tokens.expect("runs");
            readSetting("from", Futures.FIRST, 0, RandomTable.SIZE - 1, tokens, scope);
            readSetting("step", Futures.STEP, 1, RandomTable.SIZE - 1, tokens, scope);
            view = view.withActivePanels(Stream.concat(view.activePanels().stream(), Stream.of(Futures.OVERLAY))
                    .collect(Collectors.toSet()));
        }
        if (tokens.accept("pinned")) {
            int tic = scope.moment().cursor().ticsDone();
            view = Futures.pin(view, tic, scope.moment().run().inputs().editsBefore(tic + 1));
        }
    }

    private boolean readSetting(String word, String setting, int least, int most, Tokens tokens, Scope scope) {
        boolean given = tokens.accept(word);
        if (given) {
            view = view.withSetting(
                    setting, Integer.toString(Values.whole(Formula.read(tokens).in(scope), least, most)));
        }
        return given;
    }

    /** A pinned fan belongs to one moment of one scene. */
    void dropPinnedFutures() {
        if (view.number(Futures.PIN_TIC, -1) >= 0) {
            dropFutures();
        }
    }

    private void dropFutures() {
        view = Futures.unpin(view)
                .withOverlay(Futures.OVERLAY, false)
                .withActivePanels(view.activePanels().stream()
                        .filter(panel -> !panel.equals(Futures.OVERLAY))
                        .collect(Collectors.toSet()));
        for (String setting : List.of(Futures.MOBJ, Futures.TICS, Futures.RUNS, Futures.FIRST, Futures.STEP)) {
            view = view.withSetting(setting, null);
        }
    }

    private void eyes(Tokens tokens, Scope scope) {
        if (tokens.accept("none")) {
            view = EyesPlace.OFF.in(view).withSetting(EyesPlace.WHOSE, null);
            return;
        }
        String whose = EyesPlace.SELECTION;
        if (!tokens.accept(whose)) {
            Object target = Formula.read(tokens).in(scope);
            if (!(target instanceof Subject subject)
                    || (subject.kind() != Subject.Kind.MOBJ && subject.kind() != Subject.Kind.PLAYER)) {
                throw Values.expected("a thing to look from", target);
            }
            whose = subject.toString();
        }
        String place =
                tokens.accept("as") ? Values.constant(new String[] {"inset", "main", "panel"}, tokens.rest()) : "inset";
        view = view.withSetting(EyesPlace.WHOSE, whose)
                .withSetting(EyesPlace.SETTING, place.equals("panel") ? null : place);
        if (place.equals("panel")) {
            Set<String> panels = new HashSet<>(view.activePanels());
            panels.add(EyesPlace.PANEL);
            view = view.withActivePanels(panels);
        }
    }

    private void point(Tokens tokens, Scope scope) {
        tokens.expect("at");
        if (tokens.accept("control")) {
            controls.add(tokens.rest());
            return;
        }
        Object target = Formula.read(tokens).in(scope);
        String label = tokens.accept("saying") ? Prose.fill(tokens.rest(), scope) : "";
        if (target != Nothing.NONE) {
            pointers.add(new Presentation.Pointer(Prose.onTheMap(target), label));
        }
    }

    private static Set<String> names(Tokens tokens) {
        return Arrays.stream(tokens.rest().split("[\\s,]+", -1))
                .filter(name -> !name.isEmpty() && !name.equals("none"))
                .collect(Collectors.toSet());
    }
}
