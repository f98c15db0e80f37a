package org.ticscope.sim.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.ticscope.sim.info.MobjField;
import org.ticscope.sim.info.Tables;
import org.ticscope.sim.info.patch.PatchReader;
import org.ticscope.sim.info.patch.TableChange;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.play.World;
import org.ticscope.sim.wad.TicCommand;

/** Damaged files give a result or a plain refusal, and nothing else. -Dticscope.fuzzRounds=N tries more of them. */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int ROUNDS = Integer.getInteger("ticscope.fuzzRounds", 200);
    private static final int[] AWKWARD = {
        0, 1, -1, 0x7f, 0x80, 0x7fff, 0x8000, 0xffff, Integer.MAX_VALUE, Integer.MIN_VALUE
    };
    private static final List<String> PATCH_WORDS = List.of(
            "Thing",
            "Frame",
            "Pointer",
            "Text",
            "Ammo",
            "Weapon",
            "Misc",
            "[CODEPTR]",
            "Bits =",
            "SOLID+",
            "Ammo type",
            "=",
            "(",
            ")",
            "-",
            "0x",
            "1",
            "-1",
            "2147483647",
            "99999999999999999999",
            "\n",
            "\n\n",
            "#");

    @TempDir
    Path folder;

    @Test
    void wads() {
        for (TestWad wad : List.of(
                TestWad.zoo(),
                TestWad.of("extended-nodes.wad"),
                TestWad.of("compressed-nodes.wad"),
                OtherNodes.deepBsp(),
                OtherNodes.gl("XGL3"),
                TestWad.zoo().set("SEGS").set("BLOCKMAP"))) {
            fuzz(random -> damage(wad.bytes(), random), this::openAndPlay);
        }
    }

    @Test
    void zips() {
        byte[] zip = Samples.zip(
                "a/zoo.wad",
                Samples.bytes("zoo.wad"),
                "zoo.deh",
                Samples.bytes("remix.deh"),
                "zoo.lmp",
                Samples.bytes("zoo.lmp"));
        fuzz(random -> damage(zip, random), this::openAndPlay);
    }

    @Test
    void demos() {
        WorldSpec zoo =
                WorldSpec.EMPTY.withFiles(List.of(Samples.write(folder.resolve("zoo.wad"), Samples.bytes("zoo.wad"))));
        fuzz(
                random -> damage(Arrays.copyOf(Samples.bytes("zoo.lmp"), 90), random),
                bytes -> play(zoo.withDemo(
                        Samples.write(folder.resolve("run.lmp"), bytes).toString())));
    }

    @Test
    void patches() {
        Consumer<byte[]> read = bytes -> TableChange.between(
                        Tables.STOCK,
                        PatchReader.applyFile(Tables.STOCK, "patch", bytes, notice -> {})
                                .tables())
                .forEach(TableChange::describe);
        fuzz(random -> damage(Samples.bytes("remix.deh"), random), read);
        fuzz(
                random -> {
                    var text = new StringBuilder(new String(Samples.bytes("remix.deh"), StandardCharsets.ISO_8859_1));
                    int at = text.indexOf("\n", random.nextInt(text.length() - 1)) + 1;
                    random.ints(1 + random.nextInt(5), 0, PATCH_WORDS.size())
                            .forEach(word -> text.insert(at, PATCH_WORDS.get(word) + " "));
                    return Samples.text(text.toString());
                },
                read);
    }

    /** A patch that reads cleanly can still ask for a mass of 0, or a weapon's action in a monster's frame. */
    @Test
    void patchesThatAreValidAndAbsurd() {
        Path wad = Samples.write(folder.resolve("zoo.wad"), Samples.bytes("zoo.wad"));
        fuzz(
                FuzzTest::absurdPatch,
                bytes -> play(WorldSpec.EMPTY
                        .withFiles(List.of(wad))
                        .withSkill(4)
                        .withPatches(List.of(Samples.write(folder.resolve("absurd.deh"), bytes)))));
    }

    private static byte[] absurdPatch(Random random) {
        var patch = new StringBuilder();
        int states = Tables.STOCK.stateCount();
        for (int i = 0; i < 30; i++) {
            MobjField field = MobjField.ALL.get(1 + random.nextInt(MobjField.ALL.size() - 1));
            int value = field.isState()
                    ? random.nextInt(states)
                    : field.isSound() ? 0 : AWKWARD[random.nextInt(AWKWARD.length)];
            patch.append("Thing %s\n%s = %s\n".formatted(1 + random.nextInt(40), field.dehackedName(), value));
            patch.append("Frame %s\nDuration = %s\nNext frame = %s\n"
                    .formatted(1 + random.nextInt(states - 1), random.nextInt(4) - 1, random.nextInt(states)));
            patch.append("Pointer 0 (Frame %s)\nCodep Frame = %s\n"
                    .formatted(1 + random.nextInt(states - 1), random.nextInt(states)));
        }
        return Samples.text(patch.toString());
    }

    private void openAndPlay(byte[] bytes) {
        play(LooseFiles.sortInto(
                WorldSpec.EMPTY, List.of(Samples.write(folder.resolve("damaged"), bytes)), Samples.finderIn(folder)));
    }

    /** What the readers let through must not trip the simulation either. */
    private void play(WorldSpec spec) {
        Game game = Samples.open(folder, spec);
        World world = game.start();
        while (world.tic < 60) {
            world.tick(
                    game.ticCount() > 0
                            ? game.commands(world.tic)
                            : new TicCommand[] {new TicCommand(50, 0, 512, TicCommand.ATTACK | TicCommand.USE)});
        }
    }

    private static void fuzz(Function<Random, byte[]> make, Consumer<byte[]> read) {
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                read.accept(make.apply(new Random(seed * 0x9e3779b97f4a7c15L)));
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).isNotBlank().doesNotContain("Exception");
                refused++;
            } catch (RuntimeException | StackOverflowError crash) {
                throw new AssertionError("seed " + seed, crash);
            }
        }
        assertThat(refused)
                .as("damage should be refused sometimes, and survived sometimes")
                .isBetween(1, ROUNDS - 1);
    }

    private static byte[] damage(byte[] original, Random random) {
        byte[] bytes = original.clone();
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            // Headers and directories are small and matter most.
            int near = random.nextInt(Math.min(bytes.length, 180));
            int at = switch (random.nextInt(6)) {
                case 0 -> near;
                case 1 -> bytes.length - 1 - near;
                default -> random.nextInt(bytes.length);
            };
            int value = random.nextBoolean() ? random.nextInt(256) : AWKWARD[random.nextInt(AWKWARD.length)];
            for (int i = 0, width = 1 << random.nextInt(3); i < width && at + i < bytes.length; i++) {
                bytes[at + i] = (byte) (value >> 8 * i);
            }
        }
        return random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }
}
