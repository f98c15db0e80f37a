package org.ticscope.sim.extension.mind.program;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ticscope.sim.debug.history.BranchPlan;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.debug.save.Attachment;
import org.ticscope.sim.debug.save.Investigation;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.play.HaltException;
import org.ticscope.sim.play.World;

/** Saves with an investigation the calls that its programs made along each branch, so that it plays without running them. */
final class SavedTurns implements Attachment {
    @Override
    public String name() {
        return "program-calls";
    }

    @Override
    public List<String> write(Investigation work) {
        Map<String, Set<RecordedTurn>> tips = new LinkedHashMap<>();
        for (BranchPlan branch : work.branches()) {
            for (ProgramRunner runner : runnersAlong(work, branch)) {
                tips.computeIfAbsent(runner.program.checksum, first -> new LinkedHashSet<>())
                        .add(runner.position());
            }
        }
        return tips.isEmpty() ? List.of() : TurnArchive.write(tips);
    }

    /** Plays a branch for as long as it is recorded. Up to the cursor, a program that is allowed may also run. */
    private static Set<ProgramRunner> runnersAlong(Investigation work, BranchPlan branch) {
        List<Program> programs =
                Programs.in(work.game(), branch.inputs().edits().stream()).toList();
        if (programs.isEmpty()) {
            return Set.of();
        }
        int seen = branch.id() == work.branch() ? work.cursor().tic() : 0;
        int end = Math.max(
                seen,
                programs.stream()
                        .mapToInt(program -> program.turns.lastTic())
                        .max()
                        .orElse(0));
        Set<ProgramRunner> runners = new LinkedHashSet<>();
        var run = new Run(work.game(), branch.inputs());
        try {
            for (World world = run.worldAt(0); world.tic < end; run.tick(world)) {
                Minds minds = Minds.in(world);
                for (String name : minds.designs().keySet()) {
                    if (minds.runner(name) instanceof ProgramRunner runner) {
                        runner.mayRun = world.tic < seen;
                        runners.add(runner);
                    }
                }
            }
        } catch (HaltException endOfTheRecording) {
            return runners;
        }
        return runners;
    }

    @Override
    public void read(List<String> lines, Investigation work) {
        Map<String, TurnTree> trees = TurnArchive.read(lines);
        Programs.in(work.game(), work.branches().stream().flatMap(branch -> branch.inputs().edits().stream()))
                .forEach(program -> program.turns = trees.getOrDefault(program.checksum, program.turns));
    }
}
