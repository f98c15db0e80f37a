package org.ticscope.sim.extension.ailist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.debug.save.InvestigationFile;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.ailist.code.Instruction;
import org.ticscope.sim.extension.ailist.code.ListCommand;
import org.ticscope.sim.extension.steering.Mode;
import org.ticscope.sim.extension.steering.SetMovement;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.scenario.Scenarios;

class RewindTest {
    private static final int TICS = 700;

    /** The world, and everything that the lists remember. */
    private static String stateOf(World world) {
        AiLists lists = AiLists.in(world);
        return Fingerprint.of(world)
                + lists.messages()
                + lists.stageFlags
                + lists.injured
                + lists.stage()
                + lists.characters().stream()
                        .map(chr -> Arrays.asList(
                                chr.saved,
                                chr.activity(),
                                chr.route(),
                                chr.timerTics,
                                chr.alertness,
                                chr.randomByte,
                                chr.sawAt,
                                chr.heardAt,
                                chr.shotPending))
                        .toList();
    }

    /** Plays the guard's scene through every kind of list edit, and returns the state after each fiftieth tic. */
    private static Map<Integer, String> play(Session session) {
        String source = AiLists.in(session.world()).script().source()
                + "list 0C00\nshow_hudmsg player \"Cut\"\nendlist\nlist 1000\nbeginloop 1\ncall_rng\nendloop 1\nendlist\n";
        Map<Integer, List<Change>> edits = Map.of(
                60,
                        List.of(
                                new SetLists(source),
                                new SetPad(7, true, Fixed.of(1000), Fixed.of(500)),
                                new SetPath(2, List.of(7, 1))),
                120, List.of(new SetRole(2, 1, 2), new GiveList(2, 1), new StartCutscene(0xC00)),
                160, List.of(new GiveList(4, Role.NONE), new SetMovement(4, Mode.ASTAR)),
                420, List.of(new SetMovement(4, Mode.ARRIVE)));
        Map<Integer, String> states = new TreeMap<>();
        for (int tic = 1; tic <= TICS; tic++) {
            session.advance();
            edits.getOrDefault(tic, List.of()).forEach(session::edit);
            if (tic % 50 == 0) {
                states.put(tic, stateOf(session.world()));
            }
        }
        return states;
    }

    @Test
    void seekingAndRecordingAndReopeningAllGiveTheRunThatWasPlayed(@TempDir Path folder) {
        var session = new Session(GameLoader.open(Scenarios.builtIn("guard-squad")));
        Map<Integer, String> played = play(session);
        List<Integer> tics = new ArrayList<>(played.keySet());
        Collections.shuffle(tics, new Random(1));
        for (int tic : tics) {
            session.seek(new Cursor(tic, 5));
            session.seek(tic);
            assertThat(stateOf(session.world())).as("tic " + tic).isEqualTo(played.get(tic));
        }
        session.setNotes(session.notes().plus(Breakpoint.on(new OnListCommand(0x401, 0), session.world())));
        Path file = folder.resolve("guard.ticscope");
        InvestigationFile.save(Investigation.of(session.frame(), View.DEFAULT), file);
        Session reopened = InvestigationFile.open(file).resume();
        assertThat(reopened.notes()).isEqualTo(session.notes());
        reopened.seek(TICS);
        assertThat(stateOf(reopened.world())).isEqualTo(played.get(TICS));
    }

    @Test
    void aBreakpointStopsBeforeItsCommand() {
        var session = new Session(GameLoader.open(Scenarios.builtIn("guard-squad")));
        Instruction message = AiLists.in(session.world()).script().find(0x401).instructions().stream()
                .filter(each -> each.command() == ListCommand.SHOW_HUDMSG)
                .findFirst()
                .orElseThrow();
        session.setNotes(
                session.notes().plus(Breakpoint.on(new OnListCommand(0x401, message.offset()), session.world())));
        while (session.advance()) {
            assertThat(session.cursor().tic()).isLessThan(300);
        }
        assertThat(session.record(session.cursor().tic())
                        .event(session.cursor().step())
                        .get("command"))
                .isEqualTo(ListCommand.SHOW_HUDMSG.id());
        assertThat(AiLists.in(session.world()).messages()).isEmpty();
    }

    @Test
    void aRestartedMapGivesItsThingsTheirListsAgain() {
        var scene =
                new Scene("@#z", "dprint born; beginloop 1; endloop 1", "script wait 5" + ", use, wait 20".repeat(5));
        scene.play(2).hurt("player", 100);
        scene.play(300);
        assertThat(scene.world.level.serial).isGreaterThan(1);
        assertThat(scene.log()).isEqualTo("born");
    }
}
