package org.ticscope.sim.extension.mind.program;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.ticscope.sim.debug.edit.Edit;
import org.ticscope.sim.debug.history.Inputs;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.history.Scenes;
import org.ticscope.sim.debug.trace.TraceWriter;
import org.ticscope.sim.extension.mind.GiveKindMind;
import org.ticscope.sim.extension.mind.MindLog;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.load.Game;
import org.ticscope.sim.play.World;

/** Short programs, and runs to try them in. */
public final class Trials {
    /** The player is mobj 1, and the imps are 2 and 3. */
    static final Game HALL = Scenes.of("@.....i..i", "player health 1000", "script wait 60");

    private Trials() {}

    /** Without Python its tests are skipped, or fail if the property ticscope.noSkips is true. */
    public static void needLanguageOf(String file) {
        if (file.endsWith(".py") && !Boolean.getBoolean("ticscope.noSkips")) {
            try {
                ProgramsPlugin.PYTHON.launch(ProgramTerms.USUAL);
            } catch (BadInputException missing) {
                assumeTrue(false, missing.getMessage());
            }
        }
    }

    /** The body of think starts at line 3. */
    static MindSource java(String members, String body) {
        return new MindSource(
                "Trial.java",
                "import org.ticscope.mind.*; import java.util.*;\npublic class Trial implements Mind { " + members
                        + " public void think(Self me) {\n" + body + "\n}}");
    }

    /** The body of think starts at line 3. */
    static MindSource python(String body) {
        needLanguageOf(".py");
        return new MindSource(
                "trial.py",
                "class Trial(__import__('ticscope').Mind):\n    def think(self, me):\n" + body.indent(8)
                        + "\nfrom ticscope import *\nimport os, sys, time, threading");
    }

    static MindSource in(String language, String body) {
        return language.equals("java") ? java("", body) : python(body);
    }

    /** Every imp has it. It is not allowed to run unless it has been already. */
    static Inputs giving(MindSource source) {
        return new Inputs(
                List.of(
                        new Edit(0, Edit.AFTER_TIC, new SetMind(source), "Add it"),
                        new Edit(0, Edit.AFTER_TIC, new GiveKindMind(MobjType.TROOP, source.name()), "Give it")),
                null);
    }

    static Run run(MindSource source) {
        return run(HALL, source);
    }

    static Run run(Game game, MindSource source) {
        needLanguageOf(source.name());
        Programs.allow(source);
        return new Run(game, giving(source));
    }

    static List<String> log(World world) {
        return Minds.in(world).log().lines().stream().map(MindLog.Line::text).toList();
    }

    static String trace(Run run, int tics) {
        var out = new ByteArrayOutputStream();
        var writer = new TraceWriter(out);
        try {
            for (World world = run.worldAt(0); world.tic < tics; writer.write(world)) {
                run.tick(world);
            }
            writer.flush();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toString(StandardCharsets.UTF_8);
    }
}
