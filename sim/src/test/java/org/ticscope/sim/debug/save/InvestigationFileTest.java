package org.ticscope.sim.debug.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.debug.breakpoint.Breakpoint;
import org.ticscope.sim.debug.breakpoint.OnLongTrace;
import org.ticscope.sim.debug.edit.SetField;
import org.ticscope.sim.debug.history.Badge;
import org.ticscope.sim.debug.history.Bookmark;
import org.ticscope.sim.debug.history.Branch;
import org.ticscope.sim.debug.history.Cursor;
import org.ticscope.sim.debug.history.Fingerprint;
import org.ticscope.sim.debug.history.Notes;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.history.Session;
import org.ticscope.sim.debug.view.Camera;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.load.GameLoader;
import org.ticscope.sim.load.WorldSpec;
import org.ticscope.sim.scenario.Scenario;
import org.ticscope.sim.scenario.export.WadWriter;

class InvestigationFileTest {
    private static final View VIEW = View.DEFAULT
            .withCamera(new Camera(10.5, -3, 2))
            .withSelection(Subject.mobj(2))
            .withOverlay("sight", true)
            .withSetting("states.mode", "all");

    @TempDir
    Path folder;

    @Test
    void savingAndReopeningChangesNothing() throws IOException {
        Game game = Scenes.brawl();
        for (int seed = 0; seed < 12; seed++) {
            var random = new Random(seed);
            var session = new Session(game);
            IntStream.range(0, 25).forEach(i -> Scenes.fiddle(session, random));
            session.setNotes(Notes.NONE
                    .plus(new Bookmark("here", session.branch().id(), session.cursor()))
                    .plus(Breakpoint.on(new OnLongTrace(128), session.world())));
            Path first = save(session, "first.ticscope");

            Investigation reopened = InvestigationFile.open(first);
            Session again = reopened.resume();

            assertThat(reopened.view()).isEqualTo(VIEW);
            assertThat(again.cursor()).isEqualTo(session.cursor());
            assertThat(again.notes()).isEqualTo(session.notes());
            assertThat(again.badge()).isEqualTo(session.badge());
            assertThat(save(again, "second.ticscope")).hasSameBinaryContentAs(first);
            assertThat(Fingerprint.of(again.world())).as("seed %d", seed).isEqualTo(Fingerprint.of(session.world()));
            for (Branch branch : session.branches()) {
                session.switchTo(branch.id(), Cursor.after(300));
                again.switchTo(branch.id(), Cursor.after(300));
                assertThat(Fingerprint.of(again.world()))
                        .as("seed %d", seed)
                        .isEqualTo(Fingerprint.of(session.world()));
            }
        }
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).as("no draft is left").hasSize(2);
        }
    }

    @Test
    void aMovedWadIsFoundBesideTheFileOrNamedOrLocated() throws IOException {
        Path wad = Files.createDirectory(folder.resolve("wads")).resolve("room.wad");
        Files.write(wad, WadWriter.write(Scenario.sketch("@..z").map(), ""));
        Path file = save(new Session(GameLoader.open(WorldSpec.EMPTY.withFiles(List.of(wad)))), "room.ticscope");
        Path beside = Files.move(wad, folder.resolve("room.wad"));
        assertThat(InvestigationFile.open(file).game().spec().files()).containsExactly(beside);

        Path renamed = Files.move(beside, folder.resolve("other.wad"));
        assertThatThrownBy(() -> InvestigationFile.open(file)).hasMessageContaining("The PWAD room.wad is missing");
        InvestigationFile read = InvestigationFile.read(file);
        read.locate(read.problems().get(0), renamed);
        assertThat(read.open().resume().badge().kind()).isEqualTo(Badge.Kind.EXACT);

        Files.write(wad, WadWriter.write(Scenario.sketch("@...i").map(), ""));
        assertThatThrownBy(() -> InvestigationFile.open(file)).hasMessageContaining("is not the same as " + wad);
        read = InvestigationFile.read(file);
        read.accept(read.problems().get(0));
        assertThat(read.open().resume().badge().kind()).isEqualTo(Badge.Kind.NOT_EXACT);
    }

    @Test
    void aScenarioTravelsInsideTheFileWithItsParameters() throws IOException {
        Path scene = Files.writeString(
                folder.resolve("a.scenario"),
                "scenario 1\nparam foe imp of imp demon\nmap\n@..\nend\nthing $foe at 160 32\n");
        Path file = save(
                new Session(
                        GameLoader.open(WorldSpec.ofScenario(scene.toString()).withParameters(Map.of("foe", "demon")))),
                "a.ticscope");
        Files.delete(scene);
        assertThat(InvestigationFile.open(file).resume().world().level.mobj(2).type)
                .isEqualTo(MobjType.SERGEANT);
        assertThat(Files.readString(file)).doesNotContain(folder.toString());
    }

    @Test
    void aFailedSaveSaysWhy() {
        assertThatThrownBy(() -> save(new Session(Scenes.duel()), "nowhere/a.ticscope"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("its folder does not exist");
    }

    @Test
    void unsavedWorkIsOfferedOnlyOnceItsOwnerIsGone() {
        var session = new Session(Scenes.duel());
        session.edit(new SetField(Subject.mobj(2), "health", 7));
        var crashing = new Recovery(folder);
        var next = new Recovery(folder);
        crashing.keep(Investigation.of(session.frame(), VIEW));
        assertThat(next.leftBehind()).isEmpty();

        crashing.close();
        Path left = next.leftBehind().get(0);
        assertThat(InvestigationFile.open(left).resume().world().level.mobj(2).health)
                .isEqualTo(7);

        next.discard(left);
        next.keep(Investigation.of(session.frame(), VIEW));
        next.clear();
        assertThat(folder).isEmptyDirectory();
    }

    private Path save(Session session, String name) {
        Path file = folder.resolve(name);
        InvestigationFile.save(Investigation.of(session.frame(), VIEW), file);
        return file;
    }
}
