package org.ticscope.sim.extension.mind.file;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.Runner;
import org.ticscope.sim.extension.mind.Seat;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.play.World;

/**
 * A mind file that has been read.
 *
 * @param remembered the names on its blackboard
 * @param setUp what gives those their first values
 * @param roots the nodes at the left margin, each of which is visited in every tic
 */
public record MindFile(
        MindSource source, List<String> remembered, List<MindNode> setUp, List<MindNode> roots, int nodeCount)
        implements Design {
    public MindFile {
        remembered = List.copyOf(remembered);
        setUp = List.copyOf(setUp);
        roots = List.copyOf(roots);
    }

    /** The mind file that a monster has, if its mind is one. */
    public static Optional<MindFile> of(World world, int mobj) {
        return runnerOf(world, mobj).map(FileRunner::file);
    }

    /** What a monster with this mind is thinking. Before its first thought, and after its death, that is blank. */
    public MindState stateOf(World world, int mobj) {
        return runnerOf(world, mobj).map(runner -> runner.states().get(mobj)).orElseGet(this::blank);
    }

    private static Optional<FileRunner> runnerOf(World world, int mobj) {
        Minds minds = Minds.in(world);
        Seat seat = minds.seatOf(mobj);
        return seat != null && minds.runner(seat.mind) instanceof FileRunner runner
                ? Optional.of(runner)
                : Optional.empty();
    }

    MindState blank() {
        return new MindState(nodeCount, remembered.size());
    }

    /** In the order of the file, with a subtree's wherever it is used. */
    public Stream<MindNode> nodes() {
        return roots.stream().flatMap(MindNode::all);
    }

    @Override
    public Runner start() {
        return new FileRunner(this, new HashMap<>());
    }
}
