package org.ticscope.sim.extension.mind.program;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;

class ProgramFaultsTest {
    private static final ProgramTerms TIGHT = ProgramTerms.USUAL.withLimits(500, 50, 10, 64);

    private static void assertHalts(MindSource source, ProgramTerms terms, String words) {
        Programs.allow(source, terms);
        Run run = Trials.run(source);
        run.worldAt(1);
        String halt = "tic 2: " + source.name() + ":4: ";
        assertThatThrownBy(() -> run.worldAt(5))
                .isInstanceOf(HaltException.class)
                .hasMessageContainingAll(halt, words);
        Programs.forbid(source);
        assertThatThrownBy(() -> run.worldAt(5)).as("replayed with no process").hasMessageContainingAll(halt, words);
    }

    private static MindSource inTicTwo(String language, String line) {
        return Trials.in(
                language,
                language.equals("java") ? "if (me.tic() == 2) {\n" + line + "}" : "if me.tic() == 2:\n  " + line);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java | me.lastHeard().x(); | NullPointerException",
                "java | while (true) me.tic(); | more than 500 calls",
                "java | while (true) System.out.println(1); | too much output",
                "java | while (true) System.out.print(1); | too much output",
                "java | for (var all = new ArrayList<long[]>(); ; ) all.add(new long[999]); | too much memory",
                "java | new Object() { int f() { return f(); } }.f(); | nest without end",
                "java | System.exit(0); | System.exit",
                "java | me.goTo(null); | goTo was given nothing",
                "java | me.goTo(new Point(0.0 / 0, 0)); | not a finite number",
                "java | me.pace(\"crawl\"); | crawl",
                "python | 1 / 0 | ZeroDivisionError",
                "python | while True: me.tic() | more than 500 calls",
                "python | while True: print(1) | too much output",
                "python | while True: print(1, end='') | too much output",
                "python | print('x' * 10**6) | too much output",
                "python | (f := lambda: f())() | RecursionError",
                "python | sys.exit() | called exit",
                "python | input() | EOFError",
                "python | me.go_to(None) | go_to was given nothing",
                "python | me.go_to(me.player()) | go_to was given a Thing, where it needs a Point",
                "python | me.go_to(me.position) | needs brackets",
                "python | me.go_to(Point(float('inf'), 0)) | not a finite number",
                "python | me.goTo(me.position()) | AttributeError",
            },
            quoteCharacter = '`')
    void aFaultHaltsAtItsTicAndLine(String language, String line, String words) {
        assertHalts(inTicTwo(language, line), TIGHT, words);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void pythonsMemoryIsLimited() {
        assertHalts(inTicTwo("python", "[[0] * 999 for _ in iter(int, 1)]"), TIGHT, "too much memory");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"java | for (int i = 0; i >= 0; i = 0) {}", "python | while True: pass"})
    void aHangIsCaughtByTime(String language, String line) {
        assertHalts(inTicTwo(language, line), TIGHT.withLimits(500, 50, 3, 64), "has hung");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "java | me.tic() | tic 1: Trial.java:3: it does not compile: ';' expected",
                "python | me.tic( | tic 1: trial.py:3: it does not compile",
                "java | Runtime.getRuntime().halt(7); | Trial.java: the program's process ended with status 7",
                "python | os._exit(7) | trial.py: the program's process ended with status 7",
                "python | yield | cannot yield",
                "java | new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println(1); | cannot read",
            },
            quoteCharacter = '`')
    void otherFaultsNameTheFile(String language, String body, String words) {
        assertThatThrownBy(() -> Trials.run(Trials.in(language, body)).worldAt(1))
                .isInstanceOf(HaltException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aConstructorsFaultHasItsLine() {
        assertThatThrownBy(() -> Trials.run(Trials.java("static int n = 1 / Integer.parseInt(\"0\");", ""))
                        .worldAt(1))
                .hasMessageContaining("Trial.java:2: ArithmeticException");
    }

    @Test
    void aMissingPythonIsNamed() {
        var source = new MindSource("nowhere.py", "");
        Programs.allow(source);
        World world = Trials.HALL.start();
        Minds.of(world).define(new Program(source, new PythonLanguage(List.of("no-such-python"))));
        Minds.of(world).give(world, world.level.mobj(2), source.name());
        assertThatThrownBy(world::tick)
                .isInstanceOf(HaltException.class)
                .hasMessageContainingAll("nowhere.py", "Python 3.9 or later", "no-such-python", "TICSCOPE_PYTHON");
    }
}
