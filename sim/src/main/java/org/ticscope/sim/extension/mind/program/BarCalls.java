package org.ticscope.sim.extension.mind.program;

import java.util.List;
import java.util.Set;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Token;

/**
 * Keeps a program from some calls, each of which then halts play at its line.
 *
 * @param calls their Java names, with spaces between them
 */
public record BarCalls(String mind, String calls) implements Change {
    @Override
    public void apply(World world) {
        Minds minds = Minds.in(world);
        if (!minds.designs().containsKey(mind) || !(minds.runner(mind) instanceof ProgramRunner runner)) {
            throw new BadInputException("there is no program called " + Token.quoted(mind));
        }
        runner.barred = Set.copyOf(List.of(calls.split(" ", -1)));
    }

    @Override
    public String describe(World world) {
        return "Keep " + mind + " from " + English.count(calls.split(" ", -1).length, "call");
    }
}
