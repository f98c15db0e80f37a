package org.ticscope.sim.extension.mind.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.Agent;
import org.ticscope.sim.extension.mind.Runner;

/** Where one world stands in a program's recorded turns. The program's own state is in no world. */
final class ProgramRunner implements Runner {
    final Program program;

    /** Set by whoever replays a run only to find what has been recorded of it. */
    boolean mayRun = true;

    /** The calls that halt it, by their Java names. */
    Set<String> barred = Set.of();

    /** By monster, for those that have an instance. */
    private final Map<Integer, RecordedTurn> latest = new HashMap<>();

    private @Nullable RecordedTurn last;
    private List<Integer> forgotten = List.of();

    ProgramRunner(Program program) {
        this.program = program;
    }

    RecordedTurn position() {
        return last != null ? last : program.turns.root;
    }

    @Override
    public void think(Agent agent) {
        var cue = new RecordedTurn.Cue(agent.world.tic + 1, agent.mobj.id, forgotten);
        var play = new TurnPlay(program, position(), cue, agent, barred);
        last = play.play(mayRun);
        latest.put(agent.mobj.id, last);
        forgotten = List.of();
        play.haltIfFailed();
    }

    @Override
    public Runner copy() {
        var copy = new ProgramRunner(program);
        copy.latest.putAll(latest);
        copy.last = last;
        copy.barred = barred;
        copy.forgotten = forgotten;
        return copy;
    }

    @Override
    public void forget(int mobj) {
        if (latest.remove(mobj) != null) {
            List<Integer> more = new ArrayList<>(forgotten);
            more.add(mobj);
            forgotten = List.copyOf(more);
        }
    }

    @Nullable
    RecordedTurn latestTurnOf(int mobj) {
        return latest.get(mobj);
    }

    /** As they stood at the end of its latest turn. */
    Map<String, String> fieldsOf(int mobj) {
        Map<String, String> fields = Map.of();
        RecordedTurn turn = latest.get(mobj);
        for (Report report : turn == null ? List.<Report>of() : turn.reports) {
            if (report instanceof Report.Shown shown) {
                fields = shown.appliedTo(fields);
            }
        }
        return fields;
    }
}
