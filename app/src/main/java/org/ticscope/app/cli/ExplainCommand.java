package org.ticscope.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.debug.explain.Draw;
import org.ticscope.sim.debug.explain.Fold;
import org.ticscope.sim.debug.explain.Row;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.TicStory;
import org.ticscope.sim.debug.history.Run;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope explain}. */
@Command(name = "explain", description = "Prints one tic's decisions in plain sentences, with every random draw.")
final class ExplainCommand extends Subcommand {
    @Option(
            names = "--tic",
            required = true,
            paramLabel = "N",
            description = "The tic, counted from 1 as in the trace.")
    int tic;

    @Option(names = "--mobj", paramLabel = "ID", description = "Only this mobj's turn, and the turns that act on it.")
    private @Nullable Integer mobj;

    @Option(names = "--all", description = "Unfold the bookkeeping, such as each cell searched.")
    boolean all;

    @Option(names = "--raw", description = "Show fixed-point and BAM values too.")
    boolean raw;

    @Option(names = "--json", description = "Print one JSON object instead, with nothing folded.")
    boolean json;

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() throws IOException {
        Run run = world.open();
        if (run.game().spec().demo() != null && run.game().scenario() == null && tic > run.lastCommandTic()) {
            throw new BadInputException("there is no tic " + tic + ": the demo ends at tic " + run.lastCommandTic());
        }
        TicStory story = TicStory.of(run, tic);
        List<Step> turns = mobj == null ? story.turns() : story.turnsWith(mobj);
        if (mobj != null
                && (mobj == 0
                        || (turns.isEmpty()
                                && run.worldAt(tic - 1).level.thinkers.find(mobj) == null))) {
            throw new BadInputException("there is no mobj " + mobj + " in tic " + tic);
        }
        if (json) {
            printJson(story, turns);
        } else {
            printText(story, turns);
        }
        story.events().cutShort().ifPresent(reason -> err().println("The tic is not whole. " + reason));
        return story.events().cutShort().filter(MindForm::isBlamedIn).isPresent() ? Cli.BAD_INPUT : Cli.OK;
    }

    private void printText(TicStory story, List<Step> turns) {
        out().println("Tic " + tic + ": " + English.count(story.draws().size(), "random draw"));
        if (turns.isEmpty()) {
            out().println("Nothing thinks in this tic: the game is paused, or between levels.");
        }
        List<Step> idle = new ArrayList<>();
        for (Step turn : turns) {
            if (turn.isBookkeeping() && !all && mobj == null) {
                idle.add(turn);
            } else {
                out().println();
                print(turn, "");
            }
        }
        if (!idle.isEmpty()) {
            out().println();
            out().println("Also " + new Fold(idle).text() + " (--all lists them)");
        }
    }

    private void print(Row row, String indent) {
        String text = raw ? row.sentence().rawText() : row.text();
        if (!(row instanceof Step step)) {
            out().println(indent + "(" + text + ")");
            return;
        }
        out().println(indent + text + (step.label().isEmpty() ? "" : "  [" + step.label() + "]"));
        for (Row inner : all ? step.children() : step.rows()) {
            print(inner, indent + "  ");
        }
    }

    private void printJson(TicStory story, List<Step> turns) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
        try (JsonGenerator writer = factory.createGenerator(out())) {
            writer.writeStartObject();
            writer.writeNumberField("tic", tic);
            writeSteps(writer, turns);
            writer.writeArrayFieldStart("rolls");
            for (Draw draw : story.draws()) {
                writer.writeStartObject();
                writer.writeNumberField("mobj", draw.mobj());
                writer.writeStringField("routine", draw.routine());
                writer.writeNumberField("index", draw.index());
                writer.writeNumberField("value", draw.value());
                writer.writeEndObject();
            }
            writer.writeEndArray();
            writer.writeEndObject();
        }
        out().println();
    }

    private void writeSteps(JsonGenerator writer, List<Step> steps) throws IOException {
        writer.writeArrayFieldStart("steps");
        for (Step step : steps) {
            writer.writeStartObject();
            writer.writeNumberField("mobj", Math.max(0, step.thinker()));
            writer.writeStringField("routine", step.doomName());
            writer.writeStringField("text", raw ? step.sentence().rawText() : step.text());
            writeSteps(writer, step.children());
            writer.writeEndObject();
        }
        writer.writeEndArray();
    }
}
