package org.ticscope.sim.extension.mind.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.edit.MoveMobj;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.history.TicRecording;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.extension.mind.WithFields;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;

/** A program's calls are inputs: they replay, fork and save. */
class RecordedCallsTest {
    private static final Game BRAWL = Scenes.of(
            "@..X..z.i..\n.o.D..L..i.\n...:.s..d.i",
            "player health 5000 weapon chaingun",
            "script wait 20, fire 30, attack i 60");

    @TempDir
    Path folder;

    /** It has fields, statics and chance, and keeps a thing between tics. */
    private static MindSource restless(String language, int period) {
        return language.equals("java")
                ? Trials.java("static int turns; int mine; Thing foe;", """
                        turns++; mine += me.health();
                        if (foe == null || !foe.isAlive()) foe = me.player();
                        if (turns %% %d == 0 && me.sees(foe)) me.attack(foe);
                        else me.steer(Point.along(mine + 360 * me.random()).times(5));
                        if (me.wasHurt()) System.out.println(turns + " " + mine);
                        """.formatted(period))
                : Trials.python("""
                        Trial.turns = getattr(Trial, 'turns', 0) + 1
                        self.mine = getattr(self, 'mine', 0) + me.health()
                        if Trial.turns %% %d == 0 and me.sees(me.player()): me.attack(me.player())
                        else: me.steer(Point.along(self.mine + 360 * me.random()) * 5)
                        if me.was_hurt(): print(Trial.turns, self.mine)
                        """.formatted(period));
    }

    private static Session sessionOf(Game game, MindSource source) {
        Programs.allow(source);
        var session = new Session(game, Trials.giving(source));
        session.keepAsSetUp(2);
        return session;
    }

    /** The same inputs, with programs of which nothing is recorded. */
    private static Inputs unrecorded(Inputs inputs) {
        List<Edit> edits = new ArrayList<>(inputs.edits());
        edits.replaceAll(edit -> edit.change() instanceof SetMind set
                ? new Edit(
                        edit.tic(),
                        edit.before(),
                        new SetMind(set.source().withText(set.source().text())),
                        edit.text())
                : edit);
        return new Inputs(edits, inputs.takeover());
    }

    private static List<Object> stateOf(World world) {
        List<Object> state = new ArrayList<>(
                List.of(Fingerprint.of(world), Minds.in(world).log().lines()));
        Minds.in(world).seats().keySet().forEach(mobj -> state.add(Programs.fieldsOf(world, mobj)));
        return state;
    }

    private Investigation reopened(Session session) {
        Path file = folder.resolve("saved.ticscope");
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);
        return InvestigationFile.open(file);
    }

    @Property(tries = 6, seed = "12")
    void inJavaSeekingEqualsPlayingStraightThrough(@ForAll long seed) {
        seekingEqualsPlayingStraightThrough("java", new Random(seed));
    }

    @Property(tries = 4, seed = "13")
    void inPythonSeekingEqualsPlayingStraightThrough(@ForAll long seed) {
        seekingEqualsPlayingStraightThrough("python", new Random(seed));
    }

    private static void seekingEqualsPlayingStraightThrough(String language, Random random) {
        Session session = sessionOf(BRAWL, restless(language, 7));
        for (int i = 1; i <= 24; i++) {
            Scenes.fiddle(session, random);
            if (i == 12) {
                Programs.allow(restless(language, 5));
                session.edit(new SetMind(restless(language, 5)));
            }
            if (i % 8 == 0) {
                session.seek(session.cursor().ticsDone());
                World straight = new Run(BRAWL, unrecorded(session.run().inputs()))
                        .worldAt(session.cursor().tic());
                assertThat(stateOf(session.world())).isEqualTo(stateOf(straight));
            }
        }
    }

    @Test
    void worldsOnManyThreadsShareOneRecording() {
        Run run = Trials.run(BRAWL, restless("java", 3));
        Run apart = new Run(BRAWL, unrecorded(run.inputs()));
        List<Integer> shifts = IntStream.range(0, 12).map(i -> i % 4).boxed().toList();
        assertThat(shifts.parallelStream()
                        .map(shift -> hurtAndPlayed(run, shift))
                        .toList())
                .isEqualTo(shifts.stream()
                        .map(shift -> hurtAndPlayed(apart, shift))
                        .toList());
    }

    private static List<Object> hurtAndPlayed(Run run, int damage) {
        World world = run.worldAt(10);
        world.level.mobj(Minds.in(world).seats().firstKey()).health -= damage;
        IntStream.range(0, 20).forEach(i -> run.tick(world));
        return stateOf(world);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java | me.position(); me.watch(\"x\", me.tic() == 3 ? System.nanoTime() : 0);",
                "python | me.position(); me.watch('x', time.time_ns() if me.tic() == 3 else 0)"
            },
            quoteCharacter = '`')
    void aProgramThatDiffersOnABranchIsNotDeterministic(String language, String body) {
        MindSource source = Trials.in(language, body);
        Session session = sessionOf(Trials.HALL, source);
        session.seek(20);
        session.seek(10);
        assertThat(session.halt()).isNull();
        session.edit(new MoveMobj(
                2,
                session.world().level.mobj(2).x - Fixed.of(8),
                session.world().level.mobj(2).y));
        session.advance();
        assertThat(session.halt())
                .asString()
                .contains(source.name() + ":3: the program is not deterministic", "at tic 3 it called watch(");
    }

    @Test
    void printsAndFieldsMayDiffer() {
        Session session = sessionOf(
                Trials.HALL,
                Trials.java("long now;", "now = System.nanoTime(); System.out.println(now); me.health();"));
        session.seek(20);
        session.seek(10);
        session.edit(new SetField(Subject.mobj(2), "health", 5));
        session.seek(20);
        assertThat(Trials.log(session.world())).hasSize(40);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java | count++; me.tic(); count++; me.note(\"n\"); path.add(me.position());",
                "python | self.count = getattr(self, 'count', 0) + 1; self.path = getattr(self, 'path', []); me.tic(); self.count += 1; me.note('n'); self.path.append(me.position())"
            },
            quoteCharacter = '`')
    void eachCallHasItsLineAndTheFieldsAsTheyStood(String language, String body) {
        Run run = Trials.run(
                language.equals("java")
                        ? Trials.java("int count; List<Point> path = new ArrayList<>();", body)
                        : Trials.python(body));
        TicRecording tic = run.record(2);
        List<Map<String, String>> fields = IntStream.range(0, tic.size())
                .mapToObj(tic::event)
                .filter(event -> event.kind() != EventKind.LEAVE && event.detail() instanceof WithFields)
                .peek(event -> assertThat(event.get("line")).isEqualTo(3))
                .map(event -> ((WithFields) event.detail()).fields())
                .toList();
        assertThat(fields).extracting(each -> each.get("count")).containsExactly("3", "4", "4", "3", "4", "4");
        assertThat(fields.get(2).get("path")).matches("\\[\\([-\\d.]+, [-\\d.]+\\)]");
        assertThat(Programs.fieldsOf(run.worldAt(9), 2).get("path")).endsWith("… 9 in all]");
    }

    @Test
    void showingFieldsRunsNoneOfTheProgramsCode() {
        Run java = Trials.run(Trials.java(
                "static class Loud { Loud self = this; public String toString() { throw new Error(); } } Object loud = Map.of(1, new Loud());",
                ""));
        Run python = Trials.run(
                Trials.python("self.loud = {1: type('Loud', (list,), {'__repr__': None, '__iter__': None})([2])}"));
        assertThat(Programs.fieldsOf(java.worldAt(1), 2)).containsEntry("loud", "[1: Loud(self=Loud)]");
        assertThat(Programs.fieldsOf(python.worldAt(1), 2)).containsEntry("loud", "[1: [2]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "python"})
    void aSavedFilePlaysEveryBranchWithoutConsentAndThenAsksForIt(String language) {
        MindSource source = restless(language, 11);
        Session session = sessionOf(BRAWL, source);
        session.seek(60);
        List<Object> original = stateOf(session.world());
        session.seek(30);
        session.edit(new SetField(Subject.mobj(Minds.in(session.world()).seats().firstKey()), "health", 500));
        session.seek(50);
        Investigation opened = reopened(session);
        Programs.forbid(source);

        Session resumed = opened.resume();
        assertThat(stateOf(resumed.world())).isEqualTo(stateOf(session.world())).isNotEqualTo(original);
        resumed.switchTo(1, Cursor.after(60));
        assertThat(stateOf(resumed.world())).isEqualTo(original);
        assertThat(stateOf(reopened(resumed).run().worldAt(60)))
                .as("saved again")
                .isEqualTo(original);
        assertThatThrownBy(() -> resumed.run().worldAt(61)).hasMessageContainingAll("tic 61", "--run-code");

        Programs.heldBy(opened).forEach(Programs::allow);
        assertThat(stateOf(resumed.run().worldAt(70)))
                .isEqualTo(stateOf(Trials.run(BRAWL, source).worldAt(70)));
    }

    @Test
    void aScenariosProgramWaitsForConsentAndIsThenSavedWithItsFault() {
        Path mark = folder.resolve("ran");
        MindSource source = Trials.java(
                "static { new java.io.File(\"" + mark.toString().replace('\\', '/') + "\").mkdir(); }",
                "int n = 1 / (5 - me.tic());");
        Game game = Scenes.of("@..i", "i = imp mind Trial.java", "mind Trial.java\n" + source.text() + "end");
        var asking = new Session(game);
        asking.seek(9);
        assertThat(asking.halt()).asString().contains("--run-code");
        List<MindSource> held = Programs.heldBy(reopened(asking));
        assertThat(mark).doesNotExist();

        held.forEach(Programs::allow);
        var session = new Session(game);
        session.seek(9);
        assertThat(mark).exists();
        held.forEach(Programs::forbid);
        assertThatThrownBy(() -> reopened(session).run().worldAt(9))
                .hasMessageContainingAll("tic 5", "Trial.java:3: Arithmetic");
    }

    @Test
    void theSampleOfVersionOnePlays() throws IOException {
        Path sample = folder.resolve("sample.ticscope");
        String text = ApiFiles.text("calls-version-1.ticscope");
        Files.writeString(sample, text);
        Investigation opened = InvestigationFile.open(sample);
        assertThat(Programs.heldBy(opened)).singleElement().matches(source -> !Programs.isAllowed(source));
        assertThat(Trials.log(opened.run().worldAt(3))).containsExactly("tic 1: 2", "tic 2: 4", "tic 3: 6");

        Files.writeString(sample, text.replace("\"version 1\"", "\"version 2\""));
        assertThatThrownBy(() -> InvestigationFile.open(sample))
                .hasMessageContainingAll("sample.ticscope", "newer Ticscope");
        Files.writeString(sample, text.replaceFirst("(H4sI.{30}).{8}", "$1"));
        assertThatThrownBy(() -> InvestigationFile.open(sample)).hasMessageContainingAll("sample.ticscope", "damaged");
    }

    @Test
    void linesOfPlayThatNoWorldUsesAreLetGoAndOthersAreKept() {
        var tree = new TurnTree(10_000);
        var cue = new RecordedTurn.Cue(1, 2, List.of());
        RecordedTurn used = tree.add(tree.add(tree.root, cue, List.of()), cue, List.of());
        var unused = new WeakReference<>(tree.add(tree.root, cue, List.of(new Report.Printed(0, "unused"))));
        for (int i = 0; i < 1000; i++) {
            tree.add(tree.root, cue, List.of(new Report.Printed(i, "odds")));
        }
        System.gc();
        assertThat(unused.get()).isNull();
        assertThat(tree.root.next(cue)).hasSizeBetween(10, 100).contains(used.before);
    }
}
