package org.ticscope.sim.extension.mind.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.scenario.Scenarios;
import org.ticscope.sim.text.Problem;

/** The ways in which people write programs. */
class WritingProgramsTest {
    @TempDir
    Path temporary;

    /** Names and texts in turn, of which the first is the program. */
    private MindSource write(String... files) throws IOException {
        Path folder = temporary.resolve("my work");
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(folder.resolve(files[i]).getParent());
            Files.writeString(folder.resolve(files[i]), files[i + 1]);
        }
        return MindSource.read(folder.resolve(files[0]));
    }

    private static List<String> log(MindSource source, int tics) {
        return Trials.log(Trials.run(source).worldAt(tics));
    }

    @Test
    void theGuardPlaysTheSameInBothLanguages() {
        Game post = GameLoader.open(Scenarios.builtIn("guard-post"));
        Run java = Trials.run(post, new MindSource("Guard.java", ApiFiles.text(example("Guard.java"))));
        Run python = Trials.run(post, new MindSource("guard.py", ApiFiles.text(example("guard.py"))));
        assertThat(Trials.trace(python, 1200)).isEqualTo(Trials.trace(java, 1200));
        assertThat(Trials.log(python.worldAt(1200))).containsExactly("Who fired?", "Nobody here.");
    }

    private static String example(String name) {
        return "/org/ticscope/sim/extension/mind/examples/" + name;
    }

    @Test
    void aGuardDriftsEastUntilItHearsAShotAndThenGoesToAttack() {
        var guard = new MindSource("Guard.java", """
                import org.ticscope.mind.*;

                public class Guard implements Mind {
                    private int shotsHeard;

                    public void think(Self me) {
                        Thing player = me.player();
                        if (me.sees(player)) {
                            me.attack(player);
                        } else if (me.hears(player)) {
                            me.note("Shot " + ++shotsHeard + " at tic " + me.tic());
                            me.goTo(player.position());
                        }
                        Point east = new Point(me.position().x() + 64, me.position().y());
                        if (shotsHeard == 0 && me.canWalk(me.position(), east)) {
                            me.stepToward(east);
                        }
                    }
                }
                """);
        Run run = Trials.run(Scenes.of("@.#i....\n..#.....\n........", "script wait 20, fire"), guard);
        assertThat(run.worldAt(15).level.mobj(2).x)
                .isGreaterThan(run.worldAt(0).level.mobj(2).x + Fixed.of(20));
        assertThat(Trials.log(run.worldAt(50))).singleElement().asString().startsWith("Shot 1 at tic ");
        assertThat(Trials.trace(run, 500)).contains("TROOPSHOT");
    }

    @Test
    void aPythonGuardStepsEast() {
        Run run = Trials.run(new MindSource("guard.py", """
                from ticscope import Mind, Point

                class Guard(Mind):
                    def think(self, me):    # the same calls in snake_case; a Point has .x and .y
                        me.step_toward(Point(me.position().x + 64, me.position().y))
                """));
        assertThat(run.worldAt(15).level.mobj(2).x)
                .isGreaterThan(run.worldAt(0).level.mobj(2).x + Fixed.of(20));
    }

    @Test
    void javaMayHaveAPackageAnotherNameAndHelpers() throws IOException {
        MindSource source = write(
                "game/ai/hand in 2.java",
                """
                package game.ai;
                import game.util.Words;
                import org.ticscope.mind.*;
                abstract class Base implements Mind {}
                public class Wächter extends Base {
                    static int made;
                    private final int number;
                    private enum Mood { CALM, Broken }
                    private Wächter() { number = ++made; }
                    public void think(Self me) { // Broken
                        System.out.print(Words.greeting() + new Counter().twice(number));
                        System.err.println(" " + Mood.Broken + " " + new java.util.Scanner(System.in).hasNext());
                    }
                }
                """,
                "game/ai/Odds and ends.java",
                "package game.ai; class Counter { int twice(int n) { return 2 * n; } }",
                "game/ai/Broken.java",
                "package game.ai; class Broken { this does not compile }",
                "game/ai/Unused.java",
                "package game.ai; class Unused {}",
                "game/util/Words.java",
                "package game.util; public class Words { public static String greeting() { return \"Grüß 😀 \"; } }");
        assertThat(source.helpers())
                .containsKeys("Odds and ends.java", "../util/Words.java")
                .doesNotContainKey("Unused.java");
        assertThat(log(source, 1)).containsExactly("Grüß 😀 2 Broken false", "Grüß 😀 4 Broken false");
    }

    @Test
    void pythonMayHaveModulesPackagesAndAMainBlock() throws IOException {
        MindSource source = write(
                "hand in-2.py",
                """
                import dataclasses, sys, words
                from tools.sums import (
                    twice,  # and no more
                )
                from base import Base

                @dataclasses.dataclass
                class Memory:
                    number: "int"

                class Wächter(Base):
                    made = 0
                    def __init__(self):
                        Wächter.made += 1
                        self.memory = Memory(Wächter.made)
                    def think(self, me):
                        print(words.GREETING, twice(self.memory.number), end="")
                        print("", repr(sys.stdin.read()), file=sys.stderr)

                if __name__ == "__main__":
                    raise SystemExit
                """,
                "words.py",
                "GREETING = 'Grüß 😀'",
                "base.py",
                "import ticscope\nclass Base(ticscope.Mind):\n    def think(self, me): pass",
                "tools/sums.py",
                "from .two import TWO\ndef twice(n): return TWO * n",
                "tools/two.py",
                "TWO = 2",
                "unused.py",
                "");
        assertThat(source.helpers()).containsOnlyKeys("words.py", "base.py", "tools/sums.py", "tools/two.py");
        assertThat(log(source, 1)).containsExactly("Grüß 😀 2 ''", "Grüß 😀 4 ''");
    }

    @Test
    void aFaultInAHelperNamesTheHelper() throws IOException {
        MindSource source = write(
                "A.java",
                "public class A implements org.ticscope.mind.Mind { public void think(org.ticscope.mind.Self me) { B.f(0); } }",
                "B.java",
                "class B {\n static int f(int n) { return 1 / n; } }");
        assertThatThrownBy(() -> log(source, 1)).hasMessageContaining("B.java:2: ArithmeticException");
        MindSource python = write("a.py", "import b\nclass A:\n  def think(self, me): pass", "b.py", "\n\nx = (");
        assertThatThrownBy(() -> log(python, 1)).hasMessageContaining("b.py:3: it does not compile");
        assertThat(MindForm.of("a.py").check(python))
                .singleElement()
                .extracting(Problem::text)
                .asString()
                .startsWith("b.py:3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java | me.note(\"\" + (me.player() == me.player() && me.monstersNear(999).get(0).equals(me) == false)); | true",
                "java | me.note(\"\" + java.util.stream.IntStream.range(0, 1).mapToObj(i -> me.kind()).toList()); | [imp]",
                "java | try { var t = new Thread(() -> me.note(me.kind())); t.start(); t.join(); } catch (Exception e) {} | imp",
                "java | new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start(); me.note(\"on\"); | on",
                "java | me.note(String.format(\"%.1f\", me.radius())); System.out.close(); | 20.0",
                "python | me.note((bool(me.stop()), bool(Outcome(False, 'no')), me.player() is me.player())) | (True, False, True)",
                "python | me.note(me.distance_to((me.position().x + 3, me.position().y + 4))) | 5.0",
                "python | me.note(me.patrol(p + Point(1, 0) * 2 for p in [me.position()]).ok) | True",
                "python | os.write(1, b'stray\\n'); me.note(me.last_heard()) | None",
                "python | t = threading.Thread(target=lambda: me.note(me.kind())); t.start(); t.join() | imp",
            },
            quoteCharacter = '`')
    void theseAllWork(String language, String body, String noted) {
        assertThat(log(Trials.in(language, body), 2)).hasSize(4).containsOnly(noted);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "class A {} | no class in it implements Mind",
                "class A implements Mind { A(int n) {} public void think(Self me) {} } | A needs a constructor",
                "class A implements Mind { public void think(Self me) {} } class B implements Mind { public void think(Self me) {} } | A and B are each a Mind",
                "class A { org.ticscope.sim.play.World world; } | does not exist",
                "class A implements Mind { public void think(Self me) { me.fly(); } } | method fly()",
            })
    void checkingJavaSaysWhatIsWrong(String text, String words) {
        var source = new MindSource("Mine.java", "import org.ticscope.mind.*;\n" + text);
        assertThat(MindForm.of(source.name()).check(source))
                .singleElement()
                .extracting(Problem::text)
                .asString()
                .contains(words);
    }

    @Test
    void callsAreCompletedAfterADot() {
        assertThat(MindForm.of("A.java").completions("me.stepT", 8).words()).containsExactly("stepToward(");
        assertThat(MindForm.of("a.py").completions("me.step_t", 9).words()).containsExactly("step_toward(");
    }

    @Test
    void checkingRunsNothing() {
        String mark = temporary.resolve("ran").toString().replace('\\', '/');
        MindSource java = Trials.java("static { new java.io.File(\"" + mark + "\").mkdir(); }", "");
        MindSource python = Trials.python("pass");
        python = python.withText(python.text() + "os.mkdir('" + mark + "')");
        assertThat(MindForm.of(java.name()).check(java)).isEmpty();
        assertThat(MindForm.of(python.name()).check(python)).isEmpty();
        assertThat(Path.of(mark)).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA", "PYTHON"})
    void aStarterFindsAndAttacksThePlayerAndIsNeverOverwritten(Starter starter) throws IOException {
        Path program = starter.writeTo(temporary.resolve("new"));
        Game scene = GameLoader.open(
                WorldSpec.ofScenario(program.resolveSibling(Starter.SCENE).toString()));
        MindSource source = MindSource.read(program);
        assertThat(source.helpers()).isEmpty();
        assertThat(Trials.run(scene, source).worldAt(scene.ticCount()).players[0].health)
                .isLessThan(200);
        Files.writeString(program, "mine");
        assertThatThrownBy(() -> starter.writeTo(program.getParent())).hasMessageContaining("there already");
        assertThat(program).hasContent("mine");
    }

    @Test
    void theJavaStarterCompilesAgainstItsOwnLibrary() {
        Path program = Starter.JAVA.writeTo(temporary);
        String library = temporary.resolve("lib/ticscope-mind.jar").toString();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", library, program.toString()))
                .isZero();
    }
}
