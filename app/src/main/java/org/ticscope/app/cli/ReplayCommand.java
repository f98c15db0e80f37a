package org.ticscope.app.cli;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.play.LevelResult;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.English;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ticscope replay}. */
@Command(
        name = "replay",
        description = "Plays at full speed, and prints each finished level's time, kills, items and secrets.")
final class ReplayCommand extends Subcommand {

    @Option(names = "--json", description = "Print one JSON object instead.")
    boolean json;

    @Option(
            names = "--tics",
            paramLabel = "N",
            description = "Stop after this tic. With no demo, the player stands still until then.")
    private @Nullable Integer tics;

    @Mixin
    WorldOptions world = new WorldOptions();

    @Override
    public Integer call() throws IOException {
        var playback = new Playback(world, tics);
        int printed = 0;
        while (playback.hasMore()) {
            playback.tick();
            for (List<LevelResult> results = playback.world.results(); !json && printed < results.size(); printed++) {
                out().println(line(results.get(printed)));
            }
        }
        playback.finish();
        if (json) {
            printJson(playback.world);
        } else {
            err().println(summary(playback.world));
        }
        return Cli.OK;
    }

    private static String summary(World ended) {
        int levels = ended.results().size();
        String map = ended.level.map.name;
        return "Played " + ended.tic + " tics (" + clock(ended.tic) + ") and finished " + levels
                + " " + English.plural(levels, "level")
                + switch (ended.phase()) {
                    case LEVEL -> ", stopping in " + map + ".";
                    case ENDED -> ". No map follows " + map + " in these files, so the game ended there.";
                    case TALLY, TEXT_SCREEN -> ".";
                };
    }

    private static String line(LevelResult level) {
        return level.map() + "  time " + padded(clock(level.tics()), 8) + " "
                + padded("(" + level.tics() + " tics)", 12) + "  kills "
                + padded(level.kills() + "/" + level.totalKills(), 7) + "  items "
                + padded(level.items() + "/" + level.totalItems(), 7) + "  secrets "
                + padded(level.secrets() + "/" + level.totalSecrets(), 5);
    }

    /** Minutes, seconds and hundredths, as speedrunners write them. */
    static String clock(int tics) {
        int seconds = tics / World.TICS_PER_SECOND;
        int hundredths = Math.round(tics % World.TICS_PER_SECOND * 100f / World.TICS_PER_SECOND);
        return seconds / 60
                + (seconds % 60 < 10 ? ":0" : ":")
                + seconds % 60
                + (hundredths < 10 ? ".0" : ".")
                + hundredths;
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    /** Jackson's streaming half, which starts far sooner than its object mapper. */
    private void printJson(World ended) throws IOException {
        var text = new StringWriter();
        try (var writer = new JsonFactory().createGenerator(text)) {
            writer.writeStartObject();
            writer.writeNumberField("tics", ended.tic);
            writer.writeArrayFieldStart("levels");
            for (LevelResult level : ended.results()) {
                writer.writeStartObject();
                writer.writeStringField("map", level.map());
                writer.writeNumberField("tics", level.tics());
                writer.writeNumberField("kills", level.kills());
                writer.writeNumberField("items", level.items());
                writer.writeNumberField("secrets", level.secrets());
                writer.writeEndObject();
            }
            writer.writeEndArray();
            writer.writeEndObject();
        }
        out().println(text);
    }
}
