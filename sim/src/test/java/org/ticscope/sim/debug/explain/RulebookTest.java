package org.ticscope.sim.debug.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.info.Action;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;
import org.ticscope.sim.probe.EventKind;
import org.ticscope.sim.probe.Fact;
import org.ticscope.sim.probe.Routine;
import org.ticscope.sim.probe.Rule;
import org.ticscope.sim.probe.Topic;

/** The rule on screen must say what the code under it does. */
class RulebookTest {
    private static final Rulebook BOOK = Rulebook.STANDARD;
    private static final Map<String, JavaFile> SOURCES =
            JavaFile.readAll().stream().collect(Collectors.toMap(JavaFile::name, file -> file, (one, other) -> one));

    /** A line as it is written, and the code under it: as far as the next line, with the file's methods that it calls. */
    private record Written(String words, String code) {}

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static Stream<Written> writtenLines() {
        return SOURCES.values().stream()
                .flatMap(file -> Pattern.compile("// > (.*?)( @ .*)?\\n")
                        .matcher(file.text())
                        .results()
                        .map(line -> new Written(line.group(1), codeUnder(line, file))));
    }

    private static String codeUnder(MatchResult line, JavaFile file) {
        String code = file.text().substring(file.codeAfter(line.end())).split("// > |\\n {4}}", 2)[0];
        return file.methods().stream()
                .filter(method -> code.contains(" " + method.name() + "("))
                .map(method -> file.text().substring(method.start(), file.endOfBlock(method.start())))
                .collect(Collectors.joining("", code, ""))
                .replaceAll("//.*", "");
    }

    private static Stream<RuleCutter.Line> cutLines() {
        return BOOK.headings().values().stream().flatMap(heading -> BOOK.linesOf(heading).stream());
    }

    @Test
    void everyRoutineAndActionHasARule() {
        Stream<String> routines = SOURCES.values().stream()
                .flatMap(file -> all("probe\\.enter\\(\\s*(\\w+\\.\\w+)", file.text()).stream())
                .filter(key -> !key.equals(Phrasebook.keyOf(Routine.ACTION)));
        Stream<String> actions =
                Action.ALL.stream().filter(action -> action != Action.NONE).map(Action::doomName);
        assertThat(BOOK.headings().keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(routines, actions).collect(Collectors.toSet()));
        BOOK.headings()
                .forEach((key, heading) ->
                        assertThat(BOOK.linesOf(heading)).as(key).isNotEmpty());
    }

    @Test
    void everyLineIsInSomeRule() {
        assertThat(cutLines()
                        .map(line -> line.place().method() + line.place().offset() + line.text())
                        .distinct())
                .hasSize((int) writtenLines().count());
        SOURCES.values()
                .forEach(file -> assertThat(
                                all("(// (?:>|Rule) .*)\\n *// (?!>|[A-Z](?:[a-z ]|_[A-Z][a-z]))", file.text()))
                        .as("too long, so the formatter has broken it")
                        .isEmpty());
    }

    @Test
    void everyMarkNamesAnEventThatPlayReports() {
        Set<String> known = new TreeSet<>(Set.of("yes", "no", Reference.EXTENSION));
        SOURCES.values()
                .forEach(file -> known.addAll(all("\\b(?:Routine|Rule|Fact|Roll|\\w+Topic)\\.(\\w+)", file.text())));
        Set<String> operands = Stream.<Topic[]>of(Routine.values(), Rule.values(), Fact.values())
                .flatMap(Stream::of)
                .flatMap(topic -> topic.operands().stream())
                .map(operand -> operand.name())
                .collect(Collectors.toSet());
        cutLines()
                .forEach(line -> line.marks()
                        .forEach(mark -> assertThat(mark.contains("=") ? operands : known)
                                .as(mark + " after " + line.text())
                                .anyMatch(name -> Rulebook.names(mark.split("=", -1)[0], name))));
    }

    @Test
    void everyNumberAndComparisonStandsInTheCodeUnderItsLine() {
        writtenLines().forEach(line -> {
            for (String number : all("(?:\\{|\\b(?=[2-9]|\\d\\d))(\\w+)", line.words())) {
                assertThat(line.code()).as(line.words()).containsPattern("(?<![A-Z\\d])" + number + "\\b");
            }
            for (String sign : all(" ([<>]) ", line.words())) {
                assertThat(line.code())
                        .as(line.words())
                        .containsAnyOf(" " + sign + " ", sign.equals(">") ? "above(" : "below(");
            }
        });
    }

    @Test
    void aLineWhoseCodeAsksAboutFastMonstersSaysSo() {
        assertThat(writtenLines()
                        .filter(line -> line.code().contains("fastMonsters()"))
                        .map(Written::words))
                .hasSize(2)
                .allMatch(words -> words.contains("fast"));
    }

    @Test
    void numbersAreReadFromTheConstants() {
        assertThat(cutLines().map(RuleCutter.Line::text))
                .contains("reach = 44 + the target's radius", "north-south first if draw > 200, or larger gap")
                .anyMatch(text -> text.contains("turn 45°"));
    }

    @Test
    void theLadderMarksTheRungThatActs() {
        assertThat(ruleAtFirstAttack("@i", "i = imp awake"))
                .containsExactly("if it has melee and is in reach: strike; stop", "Chase.startsMelee");
        assertThat(ruleAtFirstAttack("@..z", "z = zombieman awake"))
                .containsExactly("if move count is 0 (or fast) and it dares: fire; stop", "Chase.startsMissile");
    }

    private static List<String> ruleAtFirstAttack(String drawing, String legend) {
        RuleListing rule = stories(Scenes.of(drawing, legend), 100)
                .flatMap(story -> story.turns().stream().flatMap(Step::all))
                .filter(step -> step.topic() == Fact.ATTACKED)
                .findFirst()
                .flatMap(Step::placeInRule)
                .orElseThrow();
        return List.of(rule.lines().get(rule.current()).text(), rule.java().method());
    }

    private static Stream<TicStory> stories(Game game, int tics) {
        var session = new Session(game);
        return Stream.iterate(1, tic -> tic <= tics, tic -> tic + 1).map(tic -> {
            session.seek(tic);
            return TicStory.of(session.run(), tic);
        });
    }

    /** The virtual machine's own stack is the judge of which line was running. */
    @Test
    void inABusyFightEveryTestHasItsLineAndTheMarkedJavaWasRunning() {
        Set<String> wrong = new TreeSet<>();
        List<List<StackFrame>> stacks = new ArrayList<>();
        var session = new Session(Scenes.busyFight());
        session.seek(1);
        for (int tic = 2; tic <= 360; tic++) {
            World world = session.world().copy();
            stacks.clear();
            world.probe.listen(event -> stacks.add(
                    StackWalker.getInstance().walk(frames -> frames.limit(14).toList())));
            session.run().tick(world);
            session.seek(tic);
            var story = new TicStory(session.run(), session.record(tic), world);
            assertThat(stacks).hasSize(story.events().size());
            story.turns().stream()
                    .flatMap(Step::all)
                    .forEach(step -> step.placeInRule()
                            .filter(rule -> !isRightlyPlaced(step, rule, stacks.get(step.index())))
                            .ifPresent(rule -> wrong.add(step.topic() + " in " + rule.title() + " at "
                                    + rule.java().method() + ":" + rule.java().line())));
        }
        // Each of these is reported at two places under one line, of which the first is marked.
        assertThat(wrong).allMatch(place -> place.matches("(DEATH_CRY|WAKING_CRY|TRY_MOVE in Sliding) .*"));
    }

    private static boolean isRightlyPlaced(Step step, RuleListing rule, List<StackFrame> stack) {
        String key = Phrasebook.keyOf(step.story().events(), rule.routine());
        List<RuleCutter.Line> lines = BOOK.linesOf(BOOK.headings().get(key));
        if (!lines.get(rule.current()).reports().containsKey(step.topic().name())) {
            return step.kind() == EventKind.NOTE
                    || step.topic() == Routine.ACTION
                    || Rulebook.lineOf(lines, step.story().events(), step.index(), 0) >= 0;
        }
        // A call that is spread over several lines counts as being on its first.
        int marked = rule.java().line();
        return stack.stream()
                .anyMatch(frame -> frame.getFileName().equals(rule.java().file().name() + ".java")
                        && List.of(marked, marked - 1).contains(frame.getLineNumber()));
    }
}
