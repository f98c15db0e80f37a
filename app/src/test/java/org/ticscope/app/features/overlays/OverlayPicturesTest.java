package org.ticscope.app.features.overlays;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.app.picture.draw.Bitmap;
import org.ticscope.app.picture.draw.Colour;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Painter;
import org.ticscope.app.picture.draw.Palette;
import org.ticscope.app.picture.draw.Pen;
import org.ticscope.app.picture.draw.TextStyle;
import org.ticscope.app.picture.map.MapPainter;
import org.ticscope.app.picture.map.MapScene;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.picture.map.Viewport;
import org.ticscope.app.picture.overlays.common.Board;
import org.ticscope.app.picture.overlays.common.Focus;
import org.ticscope.app.picture.overlays.thinkers.Chain;
import org.ticscope.app.picture.overlays.thinkers.ChainDiagram;
import org.ticscope.sim.debug.edit.FieldChange;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SpawnMobj;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.map.Line;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.Scenarios;

/** What the overlays draw, read back from a painter that only takes notes. */
class OverlayPicturesTest {
    private final List<Overlay> overlays = new OverlaysFeature().overlays();
    private final List<Words> words = new ArrayList<>();
    private final List<Stroke> strokes = new ArrayList<>();
    private final List<Ring> rings = new ArrayList<>();
    private final List<Colour> fills = new ArrayList<>();
    private Viewport port;

    private record Words(String text, Rectangle2D box, double size) {}

    /** In map units. */
    private record Stroke(Line2D line, Pen pen) {}

    private record Ring(Point2D centre, Pen pen) {}

    @Test
    void theNoiseStartsAtTheShooterAndItsPathCrossesNoWall() {
        Session session = session("""
                ....#....
                .@..#..z.
                ....#....
                ....#....
                .........""", "script wait 20, fire, wait 5, walk 10");
        Mobj shooter = session.frame().world().level.mobj(1);
        session.seek(50);
        draw(session, showing("sound", 2));
        assertThat(session.world().level.mobj(1).x).isNotEqualTo(shooter.x);
        assertThat(rings)
                .anyMatch(ring ->
                        isIn(Ink.SOUND, ring.pen()) && ring.centre().distance(Focus.x(shooter), Focus.y(shooter)) < 1);
        List<Line2D> path = strokesIn(Ink.SELECTION);
        assertThat(path).hasSizeGreaterThan(1);
        for (Line wall : session.world().level.map.lines) {
            assertThat(path).noneMatch(step -> wall.back == null && step.intersectsLine(lineOf(wall)));
        }
    }

    @Test
    void theFloodShowsOrdinalsAndEveryBorderAndAFrontThatMovesOn() {
        Session session = session("@..:..:..", "script wait 20, fire");
        session.seek(60);
        draw(session, showing("sound", 1));
        assertThat(texts()).contains("1st", "2nd").doesNotContain("1", "2");
        Line border = Arrays.stream(session.world().level.map.lines)
                .filter(line -> line.back != null)
                .findFirst()
                .orElseThrow();
        assertThat(strokes)
                .anyMatch(stroke -> stroke.pen().width() == 1
                        && isIn(Ink.SOUND, stroke.pen())
                        && stroke.line().ptSegDist(lineOf(border).getP1()) < 1
                        && stroke.line().ptSegDist(lineOf(border).getP2()) < 1);
        Colour front = Palette.DARK.of(Ink.SOUND).alpha(0.32 - 0.08);
        assertThat(fills).doesNotContain(front);
        session.seek(22);
        draw(session, showing("sound", 1));
        assertThat(fills).contains(front);
    }

    @Test
    void aLongListFoldsTheInertAndNamesTheSelectionsNeighbours() {
        List<String> things = new ArrayList<>(Collections.nCopies(40, "thing candle at 100 20"));
        things.add("thing imp at 480 32");
        Session session = session("@...z.i.....", things.toArray(String[]::new));
        View view = showing("thinkers", 3);
        draw(session, view);
        assertThat(texts())
                .contains(
                        "Zombieman 2 acts just before",
                        "Imp 44 acts just after",
                        "44th",
                        "Imp 3 acts 3rd of 44; 40 are inert")
                .doesNotContain("20th");
        var chain = (Chain) overlays.get(1).prepare(session, session.frame(), view);
        words.clear();
        new ChainDiagram(new Board(new Notes(), Palette.DARK, 0, 0, 1), chain, 1000, 150).draw();
        assertThat(texts())
                .containsSubsequence("40", "inert")
                .contains("before it", "selected")
                .noneMatch(text -> text.startsWith("Candle"));
        assertThat(chain.neighbours()).startsWith("In each tic, 2 before it and 1 after it have work to do");
    }

    @Test
    void eachEntrySaysWhyItWasPassedAndNoLabelCoversAMonster() {
        Session session = session("@..1..d.z.i", "thing candle at 140 32", "script wait 20, fire");
        session.seek(26);
        draw(session, View.DEFAULT.withOverlay("intercepts", true));
        assertThat(String.join("|", texts()))
                .contains("its own body", "cannot be shot", "through the opening", "stopped by Demon", "never visited");
        for (Mobj mobj : session.world().level.thinkers.mobjs()) {
            assertThat(words)
                    .noneMatch(label -> mobj.isMonster()
                            && label.text().length() > 2
                            && label.box().contains(port.pixelX(Focus.x(mobj)), port.pixelY(Focus.y(mobj))));
        }
    }

    @Test
    void aThingThatLeansInFromAnUnsearchedCellIsShownAsMissed() {
        Session session = session("@.......\n........\n........\n........", "script wait 20, fire");
        int border = session.world().level.grid.originY + Fixed.of(128);
        session.edit(new MoveMobj(1, Fixed.of(32), border + Fixed.of(10)));
        session.edit(new SpawnMobj(MobjType.SERGEANT, Fixed.of(300), border - Fixed.of(10), 0));
        session.edit(FieldChange.parse(session.world(), Subject.mobj(2), "tics", "-1"));
        session.seek(40);
        draw(session, showing("intercepts", 1));
        assertThat(texts()).contains("Missed Demon 2: it is listed in a cell that the walk did not search");
    }

    @Test
    void cellsAreShadedByLoadAndAGhostShowsWhatItFailsToTouch() {
        var session = new Session(GameLoader.open(Scenarios.builtIn("ghost-by-crusher")));
        draw(session, showing("blockmap", 1));
        assertThat(fills.stream()
                        .filter(fill -> isIn(Ink.BLOCKMAP, Pen.of(fill, 1)))
                        .distinct())
                .hasSizeGreaterThan(2);
        assertThat(texts()).noneMatch(text -> text.contains("box is a point"));
        while (session.cursor().tic() < 1500 && texts().stream().noneMatch(text -> text.contains("misses 1 line"))) {
            session.seek(session.cursor().tic() + 5);
            draw(session, showing("blockmap", 1));
        }
        assertThat(texts()).anyMatch(text -> text.startsWith("a ghost's box is a point: it misses 1 line"));
        assertThat(strokesIn(Ink.FAIL)).isNotEmpty();
    }

    @Test
    void noLabelCoversACompassLetterWhicheverWayItFaces() {
        for (String facing : List.of("north", "east", "south", "west")) {
            draw(
                    session("@........\n.........\n....z....\n.........\n.........", "z = zombieman facing " + facing),
                    showing("angles", 2));
            List<Words> letters = words.stream()
                    .filter(each -> each.text().matches("[NESW]{1,2}"))
                    .toList();
            assertThat(letters).hasSize(8);
            assertThat(texts())
                    .anyMatch(text -> text.startsWith("faces"))
                    .anyMatch(text -> text.startsWith("bearing"))
                    .contains("Zombieman 2 · idle");
            letters.forEach(letter -> assertThat(words)
                    .filteredOn(other -> other.box().intersects(letter.box()))
                    .containsExactly(letter));
        }
    }

    @Test
    void aShotANoiseAndAWakingLeaveMarksThatFadeAndCanBeTurnedOff() {
        Session session = session("@....#\n.....z", "z = zombieman facing east", "script wait 20, fire");
        session.seek(40);
        draw(session, View.DEFAULT);
        assertThat(String.join("|", texts()))
                .containsPattern("shot hit a wall, \\d+ tics ago")
                .contains("heard a shot");
        assertThat(rings)
                .anyMatch(ring -> isIn(Ink.SOUND, ring.pen()) && ring.pen().dash() == 0);
        draw(session, View.DEFAULT.withSetting("marks", "off"));
        assertThat(strokesIn(Ink.TRACE)).isEmpty();
        session.seek(120);
        draw(session, View.DEFAULT);
        assertThat(rings).noneMatch(ring -> isIn(Ink.SOUND, ring.pen()));
    }

    @Test
    void aLookAndABlastLeaveMarks() {
        Session session =
                session("@.......z", "z = zombieman facing west", "thing barrel at 250 32", "script wait 14, fire 90");
        session.seek(15);
        draw(session, View.DEFAULT);
        assertThat(texts()).anyMatch(text -> text.startsWith("saw the player"));
        assertThat(strokesIn(Ink.SIGHT)).isNotEmpty();
        session.seek(100);
        draw(session, View.DEFAULT);
        assertThat(texts()).anyMatch(text -> text.startsWith("blast, radius 128"));
    }

    @Test
    void marksLeaveTheLongerPastToThoseWhoNeedIt() {
        Session session = session("@....", "script wait 20, fire");
        session.seek(400);
        draw(session, View.DEFAULT);
        draw(session, showing("sound", 1));
        assertThat(texts()).anyMatch(text -> text.startsWith("Noise of tic 21"));
    }

    @Test
    void noWordsOnTheMapAreUnderElevenPixels() {
        var session = new Session(GameLoader.open(Scenarios.builtIn(Scenarios.DEFAULT)));
        session.seek(300);
        for (String overlay : List.of("thinkers", "blockmap", "intercepts", "sound", "angles")) {
            draw(session, showing(overlay, 4));
            assertThat(words).as(overlay).isNotEmpty().allMatch(each -> each.size() >= 11);
        }
    }

    private static Session session(String drawing, String... statements) {
        return new Session(GameLoader.open(Scenario.sketch(drawing, statements)));
    }

    private static View showing(String overlay, int selected) {
        return View.DEFAULT.withOverlay(overlay, true).withSelection(Subject.mobj(selected));
    }

    private void draw(Session session, View view) {
        Stream.of(words, strokes, rings, fills).forEach(List::clear);
        Frame frame = session.frame();
        var scene = new MapScene();
        port = scene.viewport(frame.world(), view, 1366, 700);
        var map = new MapPainter(
                new Notes(), port, Palette.DARK, scene.terrain(frame.world()).shapes(), 1);
        scene.draw(
                map,
                frame,
                view,
                overlays.stream()
                        .filter(overlay -> overlay.isOn(view))
                        .map(overlay -> overlay.prepare(session, frame, view))
                        .toList(),
                null);
    }

    private List<String> texts() {
        return words.stream().map(Words::text).toList();
    }

    private List<Line2D> strokesIn(Ink ink) {
        return strokes.stream()
                .filter(stroke -> isIn(ink, stroke.pen()))
                .map(Stroke::line)
                .toList();
    }

    private static boolean isIn(Ink ink, Pen pen) {
        return pen.colour().alpha(0).equals(Palette.DARK.of(ink).alpha(0));
    }

    private static Line2D lineOf(Line line) {
        return new Line2D.Double(
                Fixed.toDouble(line.x1), Fixed.toDouble(line.y1), Fixed.toDouble(line.x2), Fixed.toDouble(line.y2));
    }

    private final class Notes implements Painter {
        @Override
        public void line(double x1, double y1, double x2, double y2, Pen pen) {
            strokes.add(new Stroke(new Line2D.Double(port.mapX(x1), port.mapY(y1), port.mapX(x2), port.mapY(y2)), pen));
        }

        @Override
        public void circle(double x, double y, double radius, Pen pen) {
            rings.add(new Ring(new Point2D.Double(port.mapX(x), port.mapY(y)), pen));
        }

        @Override
        public void text(String text, double x, double y, TextStyle style) {
            double width = style.widthOf(text);
            double left = x - width * style.align().ordinal() / 2;
            words.add(new Words(
                    text, new Rectangle2D.Double(left, y - style.size() / 2, width, style.size()), style.size()));
        }

        @Override
        public void fill(List<double[]> outlines, Colour colour) {
            fills.add(colour);
        }

        @Override
        public void fillRect(double x, double y, double width, double height, Colour colour) {
            fills.add(colour);
        }

        @Override
        public void path(double[] points, boolean closed, Pen pen) {}

        @Override
        public void fillRoundRect(double x, double y, double width, double height, double radius, Colour colour) {}

        @Override
        public void roundRect(double x, double y, double width, double height, double radius, Pen pen) {}

        @Override
        public void fillCircle(double x, double y, double radius, Colour colour) {}

        @Override
        public void image(Bitmap picture, double x, double y, double width, double height) {}
    }
}
